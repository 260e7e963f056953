import { randomLcg } from 'd3-random';

/** The bots' own dice. */
export class Chance {
  readonly fraction: () => number;

  constructor(seed: number) {
    this.fraction = randomLcg(seed);
  }

  below(count: number): number {
    return Math.floor(this.fraction() * count);
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)] as T;
  }

  weighted<T>(items: readonly T[], weightOf: (item: T) => number): T {
    const weights = items.map(weightOf);
    let left = this.fraction() * weights.reduce((sum, weight) => sum + weight, 0);
    for (const [index, weight] of weights.entries()) {
      left -= weight;
      if (left < 0) return items[index] as T;
    }
    return items.at(-1) as T;
  }
}
