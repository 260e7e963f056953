import { DrudgeError } from '@drudge/protocol';
import type { Steps } from '@drudge/sandbox';
import type { WorldOptions } from '@drudge/world/world-state';
import { type Coverage, coverageOf } from '../testing/coverage.js';
import { DEFAULT_SEED } from '../testing/seed.js';
import { Stage } from '../testing/stage.js';
import { Chance } from './chance.js';
import { Explorer } from './explorer.js';
import { type Finding, kindOf } from './findings.js';
import { type Case, replay } from './replay.js';
import { Session, type Witness } from './session.js';
import { shrink } from './shrink.js';
import { writeTest } from './write-test.js';

/** Each world is played for twice as long as the last, so that a fault near the start is met after few moves. */
const FIRST_TURNS = 25;
const MAX_FINDINGS = 10;

export interface BotOptions {
  readonly world: WorldOptions;
  readonly players: number;
  readonly steps: number;
  readonly seed: number;
}

export interface BotResult {
  readonly findings: readonly Finding[];
  readonly coverage: Coverage;
  readonly steps: number;
  readonly clicks: number;
  readonly worlds: number;
  /** Spent in play, and not in shrinking. */
  readonly milliseconds: number;
}

function* explain(stage: Stage, found: Case, name: string): Steps<Finding> {
  const shrunk = yield* shrink(stage, found);
  const replayed = shrunk && (yield* replay(stage, shrunk.fault, shrunk.moves, false));
  // Only if no move was refused: it would not be printed, but may have moved the dice on.
  const unseeded = replayed?.moves.every(({ seed }, at) => seed === shrunk?.moves[at]?.seed) ? replayed : undefined;
  const { fault, moves } = unseeded ?? shrunk ?? found;
  return {
    kind: kindOf(fault),
    message: fault.message,
    frames: fault.frames,
    moves: [found.moves.length, moves.length],
    test: shrunk && writeTest(stage, name, { fault, moves }, !unseeded),
  };
}

export async function runBots(options: BotOptions, report: (finding: Finding) => void): Promise<BotResult> {
  const { players, steps, seed } = options;
  const stage = await Stage.open({ ...options.world, seed: DEFAULT_SEED });
  const { ruleset } = stage;
  if (!ruleset.player)
    throw new DrudgeError('bad_ruleset', 'bots cannot join this ruleset: it has no <player> and no actor type');
  const invariants = new Set(ruleset.invariants);
  const explorer = new Explorer(new Chance(seed), [...ruleset.types.keys()], invariants);
  const met = new Set<string>();
  const cases: Case[] = [];
  const witness: Witness = (fault, moves) => {
    if (fault.invariant) invariants.delete(fault.invariant);
    if (met.has(fault.key) || met.size >= MAX_FINDINGS) return;
    met.add(fault.key);
    cases.push({ fault, moves: moves() });
  };
  function* playWorld(until: number): Steps<void> {
    yield* explorer.explore(yield* Session.start(stage, witness), players, Math.min(steps, until));
  }

  const findings: Finding[] = [];
  let [worlds, milliseconds, number] = [0, 0, 0];
  while (explorer.steps < steps && findings.length < MAX_FINDINGS) {
    const began = performance.now();
    await stage.run(playWorld(explorer.steps + FIRST_TURNS * players * 2 ** worlds++));
    milliseconds += performance.now() - began;
    for (const found of cases.splice(0)) {
      do number++;
      while (ruleset.tests.has(`found_by_bots_${number}`));
      const finding = await stage.run(explain(stage, found, `found_by_bots_${number}`));
      findings.push(finding);
      report(finding);
    }
  }
  const coverage = coverageOf(stage, ['action']);
  return { findings, coverage, steps: explorer.steps, clicks: explorer.clicks, worlds, milliseconds };
}
