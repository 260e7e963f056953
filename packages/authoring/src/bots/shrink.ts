import type { Steps } from '@drudge/sandbox';
import type { Stage } from '../testing/stage.js';
import type { Move } from './moves.js';
import { type Case, replay } from './replay.js';

/** Shrinking stops after replaying about this many moves and transactions. */
const EFFORT = 100_000;

/** Guesses that cut much at once: only moves that changed something, only one bot's, or everyone's made by one bot. */
function boldCuts({ moves, fault }: Case): Move[][] {
  const last = moves.at(-1);
  const bot = fault.stuck?.bot ?? (last && 'bot' in last ? last.bot : 0);
  return [
    moves.filter((move) => move.changed || move === last),
    moves.filter((move) => move.kind === 'wait' || move.bot === bot),
    moves.map((move) => (move.kind === 'wait' ? move : { ...move, bot })),
    moves.filter((move) => move.kind !== 'wait'),
    joinWaits(moves),
  ];
}

function joinWaits(moves: readonly Move[]): Move[] {
  const joined: Move[] = [];
  for (const move of moves) {
    const before = joined.at(-1);
    if (move.kind === 'wait' && before?.kind === 'wait')
      joined.splice(-1, 1, { ...move, seconds: before.seconds + move.seconds });
    else joined.push(move);
  }
  return joined;
}

/**
 * Leaves out ever shorter runs of moves while the fault still comes. A replay passes over moves that are no longer on
 * offer, so leaving out the first move of a detour leaves out all of it. Gives nothing if the fault does not repeat.
 */
export function* shrink(stage: Stage, found: Case): Steps<Case | undefined> {
  const first = yield* replay(stage, found.fault, found.moves);
  if (!first) return undefined;
  let best = first;
  let effort = 0;

  function* attempt(moves: readonly Move[]): Steps<boolean> {
    if (effort > EFFORT) return false;
    const shorter = yield* replay(stage, best.fault, moves);
    effort += moves.length + stage.world.store.seq;
    if (!shorter || shorter.moves.length >= best.moves.length) return false;
    best = shorter;
    return true;
  }

  for (let before = Number.POSITIVE_INFINITY; best.moves.length < before; ) {
    before = best.moves.length;
    for (const index of boldCuts(best).keys()) yield* attempt(boldCuts(best)[index] as Move[]);
    for (let size = Math.ceil(best.moves.length / 2); size > 0; size = size === 3 ? 2 : size >> 1) {
      // Pairs are tried at every place, as one move may undo the one before.
      for (let from = 0; from < best.moves.length && effort <= EFFORT; ) {
        if (!(yield* attempt(best.moves.toSpliced(from, size)))) from += size > 2 ? size : 1;
      }
    }
  }
  return best;
}
