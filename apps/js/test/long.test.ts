import assert from "node:assert/strict";
import { test } from "node:test";
import * as long from "../src/main/ts/long.js";
import { Dice } from "./dice.js";

const dice = new Dice(1n);
const HALVES = [0n, 1n, 0xffffn, 0x7fffffffn, 0x80000000n, 0xfffffffen, 0xffffffffn];
const VALUES = [
  ...HALVES.flatMap((hi) => HALVES.map((lo) => BigInt.asIntN(64, (hi << 32n) | lo))),
  ...Array.from({ length: 128 }, (_, i) => dice.word() >> BigInt(i % 2 ? i >> 1 : 0)),
];

const of = (value: bigint) =>
  long.Long_create(Number(BigInt.asIntN(32, value)), Number(BigInt.asIntN(32, value >> 32n)));
const unsigned = (value: bigint) => BigInt.asUintN(64, value);
const order = (a: bigint, b: bigint) => Number(a > b) - Number(a < b);

test("each operation on two longs gives what BigInt gives", () => {
  for (const a of VALUES) {
    for (const b of VALUES) {
      const on = (...operations: ((a: ReturnType<typeof of>, b: ReturnType<typeof of>) => unknown)[]) =>
        operations.map((operation) => operation(of(a), of(b)));
      assert.deepEqual(
        on(long.Long_add, long.Long_sub, long.Long_mul, long.Long_and, long.Long_or, long.Long_xor),
        [a + b, a - b, a * b, a & b, a | b, a ^ b].map(of),
      );
      assert.deepEqual(on(long.Long_eq, long.Long_ne, long.Long_lt, long.Long_le, long.Long_gt, long.Long_ge), [
        a === b,
        a !== b,
        a < b,
        a <= b,
        a > b,
        a >= b,
      ]);
      assert.deepEqual(on(long.Long_compare, long.Long_ucompare), [order(a, b), order(unsigned(a), unsigned(b))]);
      if (b === 0n) continue;
      assert.deepEqual(
        on(long.Long_div, long.Long_rem, long.Long_udiv, long.Long_urem),
        [a / b, a % b, unsigned(a) / unsigned(b), unsigned(a) % unsigned(b)].map(of),
      );
    }
  }
});

test("a shift takes its distance modulo 64", () => {
  for (const a of VALUES) {
    for (let distance = -65; distance < 130; distance++) {
      const by = BigInt(distance & 63);
      assert.deepEqual(
        [long.Long_shl, long.Long_shr, long.Long_shru].map((shift) => shift(of(a), distance)),
        [a << by, a >> by, unsigned(a) >> by].map(of),
      );
    }
  }
});

test("each operation on one long gives what BigInt gives", () => {
  for (const a of VALUES) {
    const digits = unsigned(a).toString(2).padStart(64, "0");
    assert.deepEqual([long.Long_neg(of(a)), long.Long_not(of(a))], [of(-a), of(~a)]);
    assert.equal(long.Long_toNumber(of(a)), Number(a));
    assert.equal(long.jl_Long_bitCount(of(a)), digits.replaceAll("0", "").length);
    assert.equal(long.jl_Long_numberOfTrailingZeros(of(a)), 63 - digits.lastIndexOf("1"));
  }
});

test("a number is cast to a long as Java casts it", () => {
  const MOST = 2n ** 63n - 1n;
  const numbers = [NaN, -0, -0.5, -1.5, 2 ** 32 + 0.5, -(2 ** 32) - 0.5, 2 ** 62, 2 ** 63, -1e300, Infinity];
  const longs = [0n, 0n, 0n, -1n, 2n ** 32n, -(2n ** 32n), 2n ** 62n, MOST, ~MOST, MOST];
  assert.deepEqual(numbers.map(long.Long_fromNumber), longs.map(of));
  assert.deepEqual([-1, 5].map(long.Long_fromInt), [of(-1n), of(5n)]);
  assert.deepEqual(long.$rt_doubleToRawLongBits(-1.1), of(0xbff199999999999an));
  assert.equal(long.$rt_longBitsToDouble(of(0xbff199999999999an)), -1.1);
});
