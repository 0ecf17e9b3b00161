import { createHash } from 'node:crypto';
import { v4 } from 'uuid';

/** Every choice that a run makes comes from here, so its seed decides them all. */
export function chanceFrom(seed: number) {
  let draws = 0;
  const bytes = () => createHash('sha256').update(`${seed}/${draws++}`).digest();
  const fraction = () => bytes().readUInt32BE() / 2 ** 32;
  const between = (least: number, most: number) => least + Math.floor(fraction() * (most - least + 1));
  return {
    between,
    happens: (probability: number) => fraction() < probability,
    id: () => v4({ random: bytes().subarray(0, 16) }),
    pick: <T>(choices: readonly T[]): T => choices[between(0, choices.length - 1)],
    weighted<T>(choices: readonly (readonly [weight: number, choice: T])[]): T {
      let left = fraction() * choices.reduce((sum, [weight]) => sum + weight, 0);
      return (choices.find(([weight]) => (left -= weight) < 0) ?? choices[0])[1];
    },
  };
}

export type Chance = ReturnType<typeof chanceFrom>;
