import { holdsReferences, sameJson, type WorldFacts, withoutReferences } from '@drudge/classes';
import { ACCOUNT, type Change, type Effects, ONLINE, type TimerChange } from '@drudge/kernel';
import { DrudgeError, type Json, type JsonObject, type Timer } from '@drudge/protocol';
import type { Shape, WorldStore } from '@drudge/store';
import { fitted } from '../rules/convert-value.js';
import { factsOf } from '../rules/facts.js';
import { own } from '../rules/plan.js';
import { describeObject } from '../rules/report.js';
import { before, type State, type Transaction } from './rows.js';

/** Works out, with no scripts, the one transaction that takes others back. */
export class Reverser {
  readonly #states = new Map<number, State>();
  /** Null for a timer that is to go. */
  readonly #timers = new Map<number, Timer | null>();
  readonly #shape: Shape;
  readonly #facts: WorldFacts;

  /** `earlier` is the shape at the moment that is gone back to. */
  constructor(
    private readonly store: WorldStore,
    private readonly earlier: Shape,
  ) {
    this.#shape = store.rules?.shape ?? {};
    this.#facts = factsOf(this.#shape, (id) =>
      this.#states.has(id) ? this.#states.get(id)?.type : store.objects.typeOf(id),
    );
  }

  /** Latest first. */
  takeBack({ effects, ended }: Transaction): void {
    // Who is online is a fact of the present.
    for (const change of effects.changes.toReversed())
      if (change[2] !== ONLINE) this.#states.set(change[1], before(this.#state(change[1]), change));
    for (const timer of ended) if (timer.id > 0) this.#timers.set(timer.id, timer);
    for (const [operation, id] of effects.timers ?? []) if (operation === 'start') this.#timers.set(id, null);
  }

  /** Throws if the rules as they are now cannot hold what was. */
  effects(now: number): Effects {
    for (const [id, state] of [...this.#states])
      if (!state) for (const holder of this.store.referrers(id)) this.#states.set(holder, this.#state(holder));
    const changes = [...this.#states].flatMap(([id, state]) => this.#changesTo(id, state));
    const timers = [...this.#timers].flatMap(([id, timer]): TimerChange[] => {
      const waiting = this.store.timers.find(id) !== undefined;
      if (!timer) return waiting ? [['cancel', id]] : [];
      if (waiting || !this.#facts.typeOf(timer.object)) return [];
      return [['start', id, timer.due - now, timer.object, timer.method, timer.args]];
    });
    return { changes, messages: [], nextId: this.store.nextId, timers };
  }

  #state(id: number): State {
    return this.#states.has(id) ? (this.#states.get(id) as State) : (this.store.objects.read(id) ?? null);
  }

  #changesTo(id: number, state: State): Change[] {
    const present = this.store.objects.read(id);
    if (!state) return present ? [['destroy', id, present.type, present.values]] : [];
    const values = this.#underPresentRules(id, state, present?.values ?? {});
    if (!present) return [['create', id, state.type, values]];
    return Object.keys({ ...present.values, ...values }).flatMap((key): Change[] => {
      const [was, value] = [own(present.values, key), own(values, key)];
      if (key === ONLINE || sameJson(was, value)) return [];
      if (value === undefined) return [['unset', id, key, was as Json]];
      return [was === undefined ? ['set', id, key, value] : ['set', id, key, value, was]];
    });
  }

  #underPresentRules(id: number, { type, values: old }: NonNullable<State>, present: JsonObject): JsonObject {
    const refuse = (why: string): never => {
      throw new DrudgeError(
        'conflict',
        `The rules have changed since: ${describeObject(id, type, old)} ${why}. Nothing was changed.`,
      );
    };
    const { attributes } = own(this.#shape, type) ?? refuse('is of a type that is gone');
    const values: JsonObject = old[ACCOUNT] ? { [ACCOUNT]: old[ACCOUNT] } : {};
    for (const [key, { spec, shared, initial }] of Object.entries(attributes)) {
      if (shared && !Object.hasOwn(old, key)) continue;
      const earlier = own(own(this.earlier, type)?.attributes ?? {}, key);
      const found = Object.hasOwn(old, key) ? (old[key] as Json) : earlier?.shared ? earlier.initial : initial;
      const value = holdsReferences(spec)
        ? withoutReferences(spec, found, (other) => !this.#facts.typeOf(other))
        : found;
      const verdict = sameJson(value, own(present, key)) ? undefined : fitted(value, spec, this.#facts);
      if (verdict && 'misfit' in verdict) refuse(`had in "${key}" ${verdict.misfit}`);
      values[key] = value;
    }
    return values;
  }
}
