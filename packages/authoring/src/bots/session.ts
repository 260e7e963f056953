import type { Effects } from '@drudge/kernel';
import { DrudgeError, isScriptFault, type Panel } from '@drudge/protocol';
import type { Script } from '@drudge/ruleset';
import type { Steps } from '@drudge/sandbox';
import { clickOn } from '../testing/offers.js';
import { DEFAULT_SEED } from '../testing/seed.js';
import type { Stage } from '../testing/stage.js';
import { type Fault, scriptFault } from './findings.js';
import { type Move, nameOf, type Played } from './moves.js';

/** Beyond this many changes they are written to the tables, so that long play does not fill the memory. */
const MAX_BACKLOG = 10_000;

/** Is told of each fault, with the moves that led to it. */
export type Witness = (fault: Fault, moves: () => Played[]) => void;

function changesSomething({ changes, timers }: Effects): boolean {
  return changes.length > 0 || Boolean(timers?.length);
}

/** Bots' play in one new world. */
export class Session {
  /** The moves that were carried out. */
  readonly history: Played[] = [];
  readonly #players: number[] = [];

  private constructor(
    readonly stage: Stage,
    private readonly witness: Witness,
    /** Off, the dice run on from move to move, as they do in a test that never calls `seed`. */
    private readonly reseeding: boolean,
  ) {}

  static *start(stage: Stage, witness: Witness, reseeding = true): Steps<Session> {
    yield* stage.reset(DEFAULT_SEED);
    return new Session(stage, witness, reseeding);
  }

  isOnline(bot: number): boolean {
    return this.stage.world.players.isOnline(this.#players[bot] ?? 0);
  }

  *look(bot: number): Steps<Panel[]> {
    const panels = yield* this.stage.panels(this.#players[bot] as number);
    for (const failure of this.stage.takeFaults())
      this.report(scriptFault(failure), { kind: 'look', bot, seed: 0, changed: false, rolled: false });
    return panels;
  }

  /** Gives nothing if the move was refused or failed. */
  *play(move: Move & Pick<Played, 'ambiguous'>): Steps<Played | undefined> {
    const { stage } = this;
    const { seq } = stage.world.store;
    if (this.reseeding) stage.world.seeds.restart(move.seed);
    try {
      yield* this.#carryOut(move);
    } catch (error) {
      if (!(error instanceof DrudgeError)) throw error;
      if (isScriptFault(error) || move.kind === 'join')
        this.report(scriptFault(error), { ...move, changed: true, rolled: true });
      return undefined;
    }
    const rows = stage.world.store.journal.after(seq);
    if (stage.world.store.backlog > MAX_BACKLOG) stage.world.store.catchUp();
    const failures = stage.takeFaults();
    const played: Played = {
      ...move,
      changed: move.kind === 'wait' || rows.some(({ effects }) => changesSomething(JSON.parse(effects))),
      rolled: failures.length > 0 || rows.some(({ seed }) => seed !== null),
      player: move.kind === 'join' ? this.#players[move.bot] : undefined,
    };
    this.history.push(played);
    for (const failure of failures) this.report(scriptFault(failure));
    return played;
  }

  *check(invariant: Script): Steps<void> {
    const breach = yield* this.stage.breachOf(invariant);
    if (breach) this.report({ ...breach, key: `invariant ${invariant.index}`, invariant });
  }

  report(fault: Fault, ...lastMoves: Played[]): void {
    this.witness(fault, () => [...this.history, ...lastMoves]);
  }

  *#carryOut(move: Move): Steps<void> {
    const { stage } = this;
    if (move.kind === 'wait') return yield* stage.advance(move.seconds);
    const player = this.#players[move.bot] as number;
    if (move.kind === 'join') this.#players[move.bot] = yield* stage.join(nameOf(move.bot));
    else if (move.kind === 'leave') yield* stage.world.players.leave(player);
    else if (move.kind === 'click') yield* stage.click(player, clickOn(move.offer, move.inputs));
  }
}
