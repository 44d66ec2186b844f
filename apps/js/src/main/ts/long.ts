// Java's long as two 32-bit halves. The engine keeps its cards and boards in longs, and TeaVM makes each a BigInt,
// which is several times slower. scripts/tuning.ts puts these functions in the place of TeaVM's of the same names.

/** Immutable. Both halves are signed. */
class Long {
  declare readonly lo: number;
  declare readonly hi: number;

  constructor(lo: number, hi: number) {
    this.lo = lo;
    this.hi = hi;
  }
}

const TWO_TO_32 = 2 ** 32;
const bits = new DataView(new ArrayBuffer(8));

const big = (a: Long) => (BigInt(a.hi) << 32n) | BigInt(a.lo >>> 0);
// Not by BigInt.asUintN, which QuickJS gets wrong for 64 bits.
const unsigned = (a: Long) => (BigInt(a.hi >>> 0) << 32n) | BigInt(a.lo >>> 0);
const fromBig = (a: bigint) => new Long(Number(BigInt.asIntN(32, a)), Number(BigInt.asIntN(32, a >> 32n)));

export const Long_ZERO = new Long(0, 0);
export const Long_create = (lo: number, hi: number) => new Long(lo | 0, hi | 0);
export const Long_fromInt = (a: number) => new Long(a | 0, a >> 31);
export const Long_lo = (a: Long) => a.lo;
export const Long_hi = (a: Long) => a.hi;
export const Long_toNumber = (a: Long) => a.hi * TWO_TO_32 + (a.lo >>> 0);

/** As Java casts: NaN is 0, and whatever is out of range is the nearest long. */
export function Long_fromNumber(a: number): Long {
  if (Math.abs(a) >= 2 ** 63) return a > 0 ? new Long(-1, 0x7fffffff) : new Long(0, 1 << 31);
  return new Long(a | 0, Math.floor(Math.trunc(a) / TWO_TO_32) | 0);
}

export const Long_eq = (a: Long, b: Long) => a.lo === b.lo && a.hi === b.hi;
export const Long_ne = (a: Long, b: Long) => a.lo !== b.lo || a.hi !== b.hi;
export const Long_lt = (a: Long, b: Long) => (a.hi === b.hi ? a.lo >>> 0 < b.lo >>> 0 : a.hi < b.hi);
export const Long_gt = (a: Long, b: Long) => Long_lt(b, a);
export const Long_le = (a: Long, b: Long) => !Long_lt(b, a);
export const Long_ge = (a: Long, b: Long) => !Long_lt(a, b);
export const Long_compare = (a: Long, b: Long) => (Long_lt(a, b) ? -1 : Long_eq(a, b) ? 0 : 1);
export const Long_ucompare = (a: Long, b: Long) =>
  Math.sign((a.hi >>> 0) - (b.hi >>> 0) || (a.lo >>> 0) - (b.lo >>> 0));

export const Long_and = (a: Long, b: Long) => new Long(a.lo & b.lo, a.hi & b.hi);
export const Long_or = (a: Long, b: Long) => new Long(a.lo | b.lo, a.hi | b.hi);
export const Long_xor = (a: Long, b: Long) => new Long(a.lo ^ b.lo, a.hi ^ b.hi);
export const Long_not = (a: Long) => new Long(~a.lo, ~a.hi);

// JavaScript shifts by the low five bits of n, so "1, then ~n" shifts by 32 - n, even where that is 32.
export const Long_shl = (a: Long, n: number) =>
  new Long(n & 32 ? 0 : a.lo << n, n & 32 ? a.lo << n : (a.hi << n) | ((a.lo >>> 1) >>> ~n));
export const Long_shr = (a: Long, n: number) =>
  new Long(n & 32 ? a.hi >> n : (a.lo >>> n) | ((a.hi << 1) << ~n), a.hi >> (n & 32 ? 31 : n));
export const Long_shru = (a: Long, n: number) =>
  new Long(n & 32 ? (a.hi >>> n) | 0 : (a.lo >>> n) | ((a.hi << 1) << ~n), n & 32 ? 0 : (a.hi >>> n) | 0);

export function Long_add(a: Long, b: Long): Long {
  const lo = (a.lo + b.lo) | 0;
  return new Long(lo, (a.hi + b.hi + (lo >>> 0 < a.lo >>> 0 ? 1 : 0)) | 0);
}

export const Long_sub = (a: Long, b: Long) =>
  new Long((a.lo - b.lo) | 0, (a.hi - b.hi - (a.lo >>> 0 < b.lo >>> 0 ? 1 : 0)) | 0);
export const Long_neg = (a: Long) => Long_sub(Long_ZERO, a);

export function Long_mul(a: Long, b: Long): Long {
  const lo = Math.imul(a.lo, b.lo);
  // The product of the low halves is off by at most 2^11 as a double, so without its exact low half it rounds right.
  const carry = ((a.lo >>> 0) * (b.lo >>> 0) - (lo >>> 0)) / TWO_TO_32 + 0.5;
  return new Long(lo, ((carry | 0) + Math.imul(a.lo, b.hi) + Math.imul(a.hi, b.lo)) | 0);
}

// The engine seldom divides.
export const Long_div = (a: Long, b: Long) => fromBig(big(a) / big(b));
export const Long_rem = (a: Long, b: Long) => fromBig(big(a) % big(b));
export const Long_udiv = (a: Long, b: Long) => fromBig(unsigned(a) / unsigned(b));
export const Long_urem = (a: Long, b: Long) => fromBig(unsigned(a) % unsigned(b));

function bitCount(half: number): number {
  const pairs = (half - ((half >>> 1) & 0x55555555)) | 0;
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export const jl_Long_bitCount = (a: Long) => bitCount(a.lo) + bitCount(a.hi);
export const jl_Long_numberOfTrailingZeros = (a: Long) =>
  a.lo === 0 ? 64 - Math.clz32(~a.hi & (a.hi - 1)) : 32 - Math.clz32(~a.lo & (a.lo - 1));

export function $rt_doubleToRawLongBits(a: number): Long {
  bits.setFloat64(0, a);
  return getLong(bits, 0, false);
}

export function $rt_longBitsToDouble(a: Long): number {
  setLong(bits, 0, a, false);
  return bits.getFloat64(0);
}

export const getLong = (view: DataView, at: number, littleEndian: boolean) =>
  fromBig(view.getBigInt64(at, littleEndian));
export const setLong = (view: DataView, at: number, a: Long, littleEndian: boolean) =>
  view.setBigInt64(at, big(a), littleEndian);

export const longArray = (length: number) => new Array<Long>(length).fill(Long_ZERO);
