import { createHash } from "node:crypto";

/** Every choice of a run, drawn from its seed. */
export class Dice {
  private rolls = 0;

  constructor(private readonly seed: number) {}

  below(limit: number): number {
    return (
      createHash("sha256")
        .update(`${this.seed} ${this.rolls++}`)
        .digest()
        .readUInt32BE() % limit
    );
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
