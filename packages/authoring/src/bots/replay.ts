import { isDeepStrictEqual } from 'node:util';
import type { Steps } from '@drudge/sandbox';
import { type Offer, offersOn } from '../testing/offers.js';
import type { Stage } from '../testing/stage.js';
import type { Fault } from './findings.js';
import type { Move, Played } from './moves.js';
import { Session } from './session.js';
import { probeStuck } from './stuck.js';

/** A fault, and moves that bring it about. */
export interface Case {
  readonly fault: Fault;
  readonly moves: readonly Played[];
}

/** With moves left out, an object that is made in play may have another id, and a title another number in it. */
function counterpart(wanted: Offer, offers: readonly Offer[]): Offer | undefined {
  const alike = offers.filter(({ action }) => action === wanted.action);
  const titled = alike.filter(({ title }) => title === wanted.title);
  const isSame = ({ object, inputs }: Offer): boolean =>
    object === wanted.object && isDeepStrictEqual(inputs, wanted.inputs);
  return titled.find(isSame) ?? titled[0] ?? alike.find(isSame);
}

/** Plays the moves in a new world, passing over those that are not on offer. Gives the case if the same fault comes. */
export function* replay(
  stage: Stage,
  sought: Fault,
  moves: readonly Move[],
  reseeding = true,
): Steps<Case | undefined> {
  let found: Case | undefined;
  const witness = (fault: Fault, movesSoFar: () => Played[]): void => {
    if (fault.key === sought.key) found ??= { fault, moves: movesSoFar() };
  };
  const session = yield* Session.start(stage, witness, reseeding);
  for (const move of moves) {
    if (found) return found;
    if (move.kind !== 'wait' && session.isOnline(move.bot) === (move.kind === 'join')) continue;
    if (move.kind === 'look') yield* session.look(move.bot);
    else if (move.kind !== 'click') yield* session.play(move);
    else {
      const offers = offersOn(yield* session.look(move.bot));
      const offer = counterpart(move.offer, offers);
      const ambiguous = offer !== offers.find(({ title }) => title === offer?.title);
      if (offer && !found) yield* session.play({ ...move, offer, ambiguous });
    }
  }
  if (sought.invariant) yield* session.check(sought.invariant);
  if (!sought.stuck) return found;
  const before = [...session.history];
  yield* probeStuck(session, sought.stuck.bot);
  return found && { fault: found.fault, moves: before };
}
