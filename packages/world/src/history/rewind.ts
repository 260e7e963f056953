import { eachReference } from '@drudge/classes';
import type { Change, Effects } from '@drudge/kernel';
import { DrudgeError, type Json } from '@drudge/protocol';
import type { Cause, Moment, Reversal } from '@drudge/protocol/history';
import type { JournalRow, WorldStore } from '@drudge/store';
import type { Declared } from '../rules/declared.js';
import { own } from '../rules/plan.js';
import type { WorldState } from '../world-state.js';
import { Reverser } from './reversal.js';
import { parseRow, reachable, shapeAt, type Transaction } from './rows.js';

export interface Order {
  readonly by?: string;
  /** Says what it would do, and changes nothing. */
  readonly dryRun?: boolean;
}

/** Adds to the journal a transaction that no script made, and drops all in memory that does not know of it. */
export function impose(world: WorldState, cause: Cause, effects: Effects, time: number): void {
  world.store.catchUp();
  const effectsText = JSON.stringify(effects);
  world.store.record({ cause, time, seed: null, effects: JSON.parse(effectsText), effectsText });
  world.store.catchUp();
  world.runtime.sandbox.discard();
  world.pages.reset();
}

async function carryOut(
  world: WorldState,
  reverser: Reverser,
  transactions: number,
  cause: Cause & Order,
  declared?: Declared,
): Promise<Reversal> {
  const [now, undoneBy] = [world.runtime.now(), world.store.seq];
  const effects = reverser.effects(now);
  const objects = (...operations: Change[0][]): number =>
    new Set(effects.changes.filter(([operation]) => operations.includes(operation)).map(([, id]) => id)).size;
  if (!cause.dryRun) {
    impose(world, cause, effects, now);
    // What the files have declared since is declared still.
    if (declared) await world.changes.apply(world.runtime.rules, { declared, by: cause.by });
    world.store.commit();
    world.players.noteTransaction(effects);
    world.players.recover();
  }
  const timers = effects.timers?.length ?? 0;
  return {
    transactions,
    changed: objects('set', 'unset'),
    destroyed: objects('destroy'),
    restored: objects('create'),
    timers,
    undoneBy,
  };
}

export function rewind(world: WorldState, moment: Moment, order: Order): Promise<Reversal> {
  const { store } = world;
  store.catchUp();
  const target = reachable(store.journal, moment);
  const then = store.journal.at(target) as JournalRow;
  const reverser = new Reverser(store, shapeAt(store, then));
  for (const row of store.journal.backwards(store.seq, target + 1)) reverser.takeBack(parseRow(row));
  const earlier = then.rules === store.rules?.version ? undefined : store.versions.read(then.rules);
  const declared = earlier?.declared as unknown as Declared | undefined;
  return carryOut(world, reverser, store.seq - target, { kind: 'rewind', target, ...order }, declared);
}

export function undo(world: WorldState, target: number, order: Order): Promise<Reversal> {
  const { store } = world;
  store.catchUp();
  const row = store.journal.at(reachable(store.journal, { seq: target })) as JournalRow;
  const transaction = parseRow(row);
  const obstacle = obstacleTo(transaction, store);
  if (obstacle) throw new DrudgeError('conflict', `Transaction ${target} cannot be undone alone: ${obstacle}.`);
  const reverser = new Reverser(store, shapeAt(store, row));
  reverser.takeBack(transaction);
  return carryOut(world, reverser, 1, { kind: 'undo', target, ...order });
}

function obstacleTo({ seq, cause, effects }: Transaction, store: WorldStore): string | undefined {
  if (['rules', 'purge', 'join', 'presence', 'destroy'].includes(cause.kind))
    return 'it is not an edit, a click, a script or a timer';
  const touched = new Set(effects.changes.map(([, id]) => id));
  const whole = new Set(
    effects.changes.flatMap(([operation, id]) => (operation === 'create' || operation === 'destroy' ? id : [])),
  );
  const values = new Set(effects.changes.map(([, id, name]) => `${id}.${name}`));
  const started = new Set(effects.timers?.flatMap(([operation, id]) => (operation === 'start' ? id : [])));
  const lone = touched.size === 1 && started.size === 0 ? effects.changes[0]?.[1] : undefined;
  for (const row of store.journal.backwards(store.seq, seq + 1, lone)) {
    const later = parseRow(row);
    if (started.has(later.cause.timer as number)) return `a timer that it started ran in transaction ${later.seq}`;
    for (const [operation, id, name] of later.effects.changes)
      if (whole.has(id) || values.has(`${id}.${name}`) || (operation === 'destroy' && touched.has(id)))
        return `transaction ${later.seq} has since changed ${operation === 'destroy' || whole.has(id) ? '' : `"${name}" of `}object ${id}`;
  }
  for (const [operation, id] of effects.changes) {
    const holder =
      operation === 'create' &&
      store
        .referrers(id)
        .find((other) => holdsBeyond(store, other, id, (key) => whole.has(other) || values.has(`${other}.${key}`)));
    if (holder) return `object ${holder} has since come to refer to object ${id}, which it made`;
  }
  return undefined;
}

/** Whether the holder refers to the object in any attribute but the `known` ones. */
function holdsBeyond(store: WorldStore, holder: number, id: number, known: (key: string) => boolean): boolean {
  const { type = '', values = {} } = store.objects.read(holder) ?? {};
  let found = false;
  for (const [key, { spec }] of Object.entries(own(store.rules?.shape ?? {}, type)?.attributes ?? {})) {
    if (known(key) || !Object.hasOwn(values, key)) continue;
    eachReference(spec, values[key] as Json, (other) => {
      found ||= other === id;
    });
  }
  return found;
}
