import { createHash } from "node:crypto";

const ROLLS_A_HASH = 16;

/** Every choice of a run, drawn from its seed. */
export class Dice {
  private rolls = 0;
  private drawn = Buffer.alloc(0);

  constructor(private readonly seed: number) {}

  below(limit: number): number {
    const place = this.rolls++ % ROLLS_A_HASH;
    if (place === 0) this.drawn = createHash("sha512").update(`${this.seed} ${this.rolls}`).digest();
    return this.drawn.readUInt32BE(4 * place) % limit;
  }

  chance(percent: number): boolean {
    return this.below(100) < percent;
  }

  pick<const T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)]!;
  }

  weighted<Name extends string>(weights: Record<Name, number>): Name {
    const choices = Object.entries<number>(weights);
    let left = this.below(choices.reduce((sum, [, weight]) => sum + weight, 0));
    return choices.find(([, weight]) => (left -= weight) < 0)![0] as Name;
  }
}
