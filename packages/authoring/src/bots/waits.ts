import type { Stage } from '../testing/stage.js';
import type { Chance } from './chance.js';

const DAY = 86_400;
const SECONDS = [1, 1, 1, 2, 5, 5, 10, 10, 30, 30, 60, 60, 60, 300, 600, 3600];
/** Each beat of an `every` method has to be run, so a game with a quick beat is given shorter waits. */
const BEATS = { usual: 120, longest: 3600 };

function atMost(seconds: number, beats: number, { world }: Stage): number {
  return world.runtime.rules.tickers.reduce((most, { every }) => Math.min(most, Math.ceil(every * beats)), seconds);
}

/** How long a bot lets time pass: often, just until the next timer. */
export function chooseWait(stage: Stage, chance: Chance): number {
  const untilDue = Math.max(1, Math.ceil(stage.world.timers.nextDue - stage.world.runtime.now()));
  return atMost(
    Number.isFinite(untilDue) && chance.below(3) === 0 ? untilDue : chance.pick(SECONDS),
    BEATS.usual,
    stage,
  );
}

/** The ever longer waits that a player is given before they count as stuck. */
export function patientWaits(stage: Stage): number[] {
  return [...new Set([60, 3600, DAY].map((seconds) => atMost(seconds, BEATS.longest, stage)))];
}
