// The seeded choices of docs/formats.md, written apart from the engine, and random rules drawn with them.
import { Game, type GameName, IrokoError, type Match } from "iroko";

export function mix(seed: bigint, n: number): bigint {
  let z = BigInt.asUintN(64, seed + BigInt(n + 1) * 0x9e3779b97f4a7c15n);
  z = BigInt.asUintN(64, (z ^ (z >> 30n)) * 0xbf58476d1ce4e5b9n);
  z = BigInt.asUintN(64, (z ^ (z >> 27n)) * 0x94d049bb133111ebn);
  return BigInt.asIntN(64, z ^ (z >> 31n));
}

export function pick<T>(word: bigint, items: readonly T[]): T {
  return items[Number(((BigInt.asUintN(64, word) >> 32n) * BigInt(items.length)) >> 32n)] as T;
}

/** The match after the next move of the player `random`. */
export function randomStep<G extends GameName>(match: Match<G>, seed: bigint): Match<G> {
  return match.play(pick(mix(~seed, match.length), match.legal));
}

export class Dice {
  #rolls = 0;

  constructor(readonly seed: bigint) {}

  word(): bigint {
    return mix(this.seed, this.#rolls++);
  }

  below(bound: number): number {
    return Number(BigInt.asUintN(64, this.word()) % BigInt(bound));
  }

  /** Rules in which any option may differ. Numbers stay near their least, since large ones make games long. */
  rules<G extends GameName>(name: G): Game<G> {
    const { options } = new Game(name).options();
    for (;;) {
      const words = options
        .filter(() => this.below(3) === 0)
        .map(({ name, choices, min = 0, max = 0 }) => {
          const value = choices ? pick(this.word(), choices) : min + this.below(Math.min(max - min + 1, 15));
          return `${name}=${value}`;
        });
      try {
        return new Game<G>([name, ...words].join(" "));
      } catch (contradiction) {
        if (!(contradiction instanceof IrokoError)) throw contradiction;
      }
    }
  }
}
