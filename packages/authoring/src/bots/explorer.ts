import type { Script } from '@drudge/ruleset';
import type { Steps } from '@drudge/sandbox';
import { type Offer, offersOn } from '../testing/offers.js';
import { mapOn } from './cells.js';
import type { Chance } from './chance.js';
import { fillIn } from './inputs.js';
import type { Move } from './moves.js';
import { Scout } from './scout.js';
import type { Session } from './session.js';
import { probeStuck } from './stuck.js';
import { chooseWait } from './waits.js';

const WAIT_SHARE = 0.04;
const LEAVE_SHARE = 0.005;
/** After so many turns without effect, a bot may be stuck: the first if all the others are idle too, else the second. */
const PATIENCE = { together: 10, alone: 200 };
/** A link that did nothing counts as tried this many times. */
const DULL = 4;
/** The weight of an action that no bot has clicked, where that of a link new to this bot is 1. */
const NEVER_CLICKED = 10;
/** A bot shuns some actions for a spell. One that dropped things as gladly as it took them would never get far. */
const MOOD = { turns: 100, shunned: 0.4, weight: 1e-4 };
/** The weight of a map's `move` link, for a bot that is on its way somewhere and for one that has arrived. */
const TRAVEL = { underWay: 1.5, arrived: 0.15 };
/** One move in so many goes to any cell, on the way or not. */
const STRAY_ODDS = 12;

interface Bot {
  readonly index: number;
  /** By the map and the title of the link. */
  readonly tries: Map<string, number>;
  /** By action, how much the bot cares for it just now. */
  readonly mood: Map<string, number>;
  readonly scout: Scout;
  /** The map that it was last on. Links count as new again on another. */
  map?: number;
  idleTurns: number;
}

/** Chooses moves, favouring what has been tried least. */
export class Explorer {
  steps = 0;
  clicks = 0;
  /** The actions that any bot has clicked, in any world. */
  readonly #clicked = new Set<string>();

  constructor(
    private readonly chance: Chance,
    private readonly types: readonly string[],
    /** Those that have held so far. */
    private readonly invariants: ReadonlySet<Script>,
  ) {}

  /** Plays until `steps` reaches `until`, or nobody has anything left to do. */
  *explore(session: Session, players: number, until: number): Steps<void> {
    const bots = Array.from(
      { length: players },
      (_, index): Bot => ({ index, tries: new Map(), mood: new Map(), scout: new Scout(this.chance), idleTurns: 0 }),
    );
    yield* this.#checkInvariants(session);
    while (this.steps < until && bots.length > 0) {
      const bot = this.chance.pick(bots);
      const move = yield* this.#choose(session, bot);
      const played = yield* session.play(move);
      this.steps++;
      if (played?.changed) yield* this.#checkInvariants(session);
      const didSomething = move.kind === 'click' && (played?.changed || played?.rolled);
      bot.idleTurns = didSomething ? 0 : bot.idleTurns + 1;
      if (move.kind === 'click') this.#noteClick(bot, move.offer, didSomething ? 1 : DULL);
      if (!this.#seemsStuck(bot, bots) || !session.isOnline(bot.index)) continue;
      bot.idleTurns = 0;
      if (yield* probeStuck(session, bot.index)) bots.splice(bots.indexOf(bot), 1);
      yield* this.#checkInvariants(session);
    }
  }

  *#checkInvariants(session: Session): Steps<void> {
    for (const invariant of this.invariants) yield* session.check(invariant);
  }

  #seemsStuck({ idleTurns }: Bot, bots: readonly Bot[]): boolean {
    if (idleTurns < PATIENCE.together) return false;
    return idleTurns >= PATIENCE.alone || bots.every((other) => other.idleTurns >= PATIENCE.together);
  }

  #noteClick({ tries, map }: Bot, { action, title }: Offer, count: number): void {
    this.clicks++;
    this.#clicked.add(action);
    tries.set(`${map} ${title}`, (tries.get(`${map} ${title}`) ?? 0) + count);
  }

  *#choose(session: Session, chooser: Bot): Steps<Move> {
    const { index: bot, tries, mood, scout } = chooser;
    const { chance, types } = this;
    const [seed, draw] = [chance.below(1_000_000), chance.fraction()];
    if (!session.isOnline(bot)) return { kind: 'join', bot, seed };
    if (draw < LEAVE_SHARE) return { kind: 'leave', bot, seed };
    const panels = yield* session.look(bot);
    const offers = offersOn(panels);
    if (offers.length === 0 || draw > 1 - WAIT_SHARE)
      return { kind: 'wait', seconds: chooseWait(session.stage, chance), seed };
    if (chance.below(MOOD.turns) === 0) mood.clear();
    const map = mapOn(panels);
    chooser.map = map?.id;
    const offer = chance.weighted(offers, ({ action, title }) => {
      if (action === map?.move) return scout.isUnderWay(map) ? TRAVEL.underWay : TRAVEL.arrived;
      if (!this.#clicked.has(action)) return NEVER_CLICKED;
      if (!mood.has(action)) mood.set(action, chance.fraction() < MOOD.shunned ? MOOD.weight : 1);
      const tried = tries.get(`${map?.id} ${title}`) ?? 0;
      return tried === 0 ? 1 : (mood.get(action) as number) / (1 + tried) ** 2;
    });
    const [field] = offer.fields ?? [];
    if (field && offer.action === map?.move && chance.below(STRAY_ODDS) > 0)
      return { kind: 'click', bot, offer, inputs: { [field.name]: scout.nextCell(map, field) }, seed };
    return { kind: 'click', bot, offer, inputs: offer.fields && fillIn(offer.fields, { chance, panels, types }), seed };
  }
}
