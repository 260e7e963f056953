import { copyJson, holdsReferences, sameJson, type WorldFacts, withoutReferences } from '@drudge/classes';
import { formatFailure, type Json, type JsonObject, type Progress } from '@drudge/protocol';
import type { Place } from '@drudge/ruleset';
import type { Steps } from '@drudge/sandbox';
import type { Held, StoredAttribute, StoredObject, WorldStore } from '@drudge/store';
import { type Runtime, TransactionFailed } from '../runtime.js';
import { converted, fitted } from './convert-value.js';
import { factsOf } from './facts.js';
import { own, type Plan, type Planner, type Source } from './plan.js';
import { describeObject, type Report } from './report.js';

const MIGRATIONS_PER_CALL = 500;
const PROGRESS_STEP = 10_000;

/** Objects that follow one plan. */
export interface Group {
  readonly plan: Plan;
  readonly ids: readonly number[];
}

/** Carries stored objects over to new rules, in the open database transaction. No hooks run. */
export class Conversion {
  readonly #store: WorldStore;
  readonly #facts: WorldFacts;
  /** For each attribute that migrates, each object's old value; and after `#migrate`, its new one. */
  readonly #migrating = new Map<Source, Map<number, Json>>();

  constructor(
    private readonly runtime: Runtime,
    private readonly planner: Planner,
    private readonly report: Report,
    private readonly onProgress: (progress: Progress) => void,
  ) {
    this.#store = runtime.store;
    this.#facts = factsOf(planner.after, (id) => this.#store.objects.typeOf(id) ?? this.#comingType(id));
  }

  async run(groups: readonly Group[]): Promise<void> {
    for (const { plan, ids } of groups) this.#announce(plan, ids.length);
    this.#each('Converting objects', groups, (plan, id, object) => this.#reshape(plan, id, object));
    if (this.#migrating.size > 0) await this.runtime.sandbox.drive(this.#migrate(groups));
    this.report.refuseIfObjected();
    // Only now does every object have its new type, which references to it are checked against.
    const doubtful = groups.filter(({ plan }) => plan.sources.some((source) => source.doubtful));
    this.#each('Checking values', doubtful, (plan, id, object) => this.#check(plan, id, object));
    this.report.refuseIfObjected();
    this.#store.objects.relink(groups.flatMap(({ plan, ids }) => (plan.relinks ? ids : [])));
  }

  #each(doing: string, groups: readonly Group[], visit: (plan: Plan, id: number, object: StoredObject) => void): void {
    const total = groups.reduce((sum, { ids }) => sum + ids.length, 0);
    let done = 0;
    for (const { plan, ids } of groups) {
      for (const id of this.#store.objects.expect(ids)) {
        visit(plan, id, this.#store.objects.read(id) as StoredObject);
        if (++done % PROGRESS_STEP === 0) this.onProgress({ doing, done, total });
      }
    }
  }

  #announce({ from, to, sources }: Plan, objects: number): void {
    if (from !== to) this.report.add('renamed', `The type ${from} becomes ${to} for #.`, objects);
    for (const { key, from: origin } of sources)
      if (origin && origin !== key)
        this.report.add('renamed', `"${origin}" is renamed "${key}" on #, with its values.`, objects);
  }

  #reshape(plan: Plan, id: number, { values: old }: StoredObject): void {
    const values = { ...old };
    for (const name of plan.dropped) {
      delete values[name];
      this.#keep(plan, id, old, name);
    }
    for (const { from, key } of plan.sources) if (from && from !== key) delete values[from];
    for (const source of plan.sources) {
      const value = this.#valueFor(plan, source, id, old);
      if (value !== undefined) values[source.key] = value;
    }
    this.#store.objects.replace(id, plan.to, values);
  }

  #keep({ old }: Plan, id: number, values: JsonObject, name: string): void {
    const value = own(values, name);
    if (value === undefined) return;
    this.#store.kept.add(id, name, { spec: (old.attributes[name] as StoredAttribute).spec, value });
    this.report.add('kept', `The values of "${name}" on # are kept aside until they are purged.`);
  }

  #valueFor(plan: Plan, source: Source, id: number, values: JsonObject): Json | undefined {
    const { key, attribute } = source;
    const held = this.#restore(plan, source, id, values) ?? this.#carry(plan, source, values);
    if (!held) {
      if (attribute.shared) return undefined;
      this.report.add('filled', `"${key}" is added to #, with its default.`);
      return this.#living({ spec: attribute.spec, value: attribute.initial });
    }
    if (source.migrates) {
      if (!this.#migrating.get(source)?.set(id, held.value)) this.#migrating.set(source, new Map([[id, held.value]]));
      this.report.add('converted', `The migrate script of "${key}" runs on #.`);
      return held.value;
    }
    const value = converted(held.value, held.spec, attribute.spec, this.planner.successors);
    if (!sameJson(value, held.value)) this.report.add('converted', `The value of "${key}" is converted on #.`);
    return value;
  }

  #restore(plan: Plan, { keptAs, from, key }: Source, id: number, values: JsonObject): Held | undefined {
    const held = keptAs === undefined ? undefined : this.#store.kept.take(id, keptAs);
    if (!held) return undefined;
    const displaced = own(plan.old.attributes, from);
    if (from && !sameJson(own(values, from), displaced?.initial)) this.#keep(plan, id, values, from);
    this.report.add('restored', `"${key}" gets its kept value back on #.`);
    return { spec: held.spec, value: this.#living(held) };
  }

  #carry({ old }: Plan, { from, attribute }: Source, values: JsonObject): Held | undefined {
    const previous = own(old.attributes, from);
    if (!previous) return undefined;
    const { spec, initial } = previous;
    const value = own(values, from);
    if (value !== undefined) return { spec, value };
    // It read the shared value, and a new default must leave existing objects alone.
    return attribute.shared ? undefined : { spec, value: this.#living({ spec, value: initial }) };
  }

  /** Ids from the next one up are declared objects that are about to be made. */
  #exists(id: number): boolean {
    return id >= this.#store.nextId || this.#store.objects.typeOf(id) !== undefined;
  }

  #living({ spec, value }: Held): Json {
    return holdsReferences(spec) ? withoutReferences(spec, value, (id) => !this.#exists(id)) : copyJson(value);
  }

  /** Nothing is stored until all have run, so that each script sees the old values of the others. */
  *#migrate(groups: readonly Group[]): Steps<void> {
    const total = [...this.#migrating.values()].reduce((sum, { size }) => sum + size, 0);
    let done = 0;
    for (const { plan } of groups) {
      for (const source of plan.sources) {
        const values = this.#migrating.get(source) ?? new Map<number, Json>();
        const all = [...values];
        for (let from = 0; from < all.length; from += MIGRATIONS_PER_CALL) {
          const some = all.slice(from, from + MIGRATIONS_PER_CALL);
          try {
            const { result } = yield* this.runtime.rehearse(
              { kind: 'migrate', attribute: source.key, values: some },
              'eval',
            );
            for (const [index, [id]] of some.entries()) values.set(id, (result as Json[])[index] as Json);
          } catch (error) {
            if (!(error instanceof TransactionFailed)) throw error;
            const culprit = (): string =>
              `${error.step ? `on ${this.#name(error.step[0])}, ` : ''}${formatFailure(error)}`;
            this.report.object(
              this.#place(plan, source),
              `the migrate script of "${source.key}" failed`,
              'Nothing was changed.',
              culprit,
            );
            return;
          }
          done += some.length;
          this.onProgress({ doing: 'Running migrate scripts', done, total });
        }
      }
    }
    yield { request: ['evict'], milliseconds: this.runtime.limits.eval.milliseconds };
  }

  #comingType(id: number): string | undefined {
    return id < this.#store.nextId
      ? undefined
      : Object.values(this.runtime.declared).find((made) => made.id === id)?.type;
  }

  #check(plan: Plan, id: number, { values }: StoredObject): void {
    let altered = false;
    for (const source of plan.sources) {
      const { key, attribute, doubtful, migrates } = source;
      const stored = own(values, key);
      if (!doubtful || stored === undefined) continue;
      const migrated = this.#migrating.get(source)?.get(id);
      const verdict = fitted(migrated === undefined ? stored : migrated, attribute.spec, this.#facts);
      if ('value' in verdict) {
        altered ||= !sameJson(verdict.value, stored);
        values[key] = verdict.value;
        continue;
      }
      const advice = migrates
        ? 'Mend its <migrate> script.'
        : `Give it a <migrate> script, or first ${source.keptAs ? 'purge the kept' : 'change those'} values.`;
      const culprit = (): string =>
        `${describeObject(id, plan.to, values)} ${migrates ? 'would hold' : 'holds'} ${verdict.misfit}`;
      this.report.object(this.#place(plan, source), `"${key}" cannot take what is stored`, advice, culprit);
    }
    if (altered) this.#store.objects.replace(id, plan.to, values);
  }

  #name(id: number): string {
    const { type, values } = this.#store.objects.read(id) as StoredObject;
    return describeObject(id, type, values);
  }

  #place({ to }: Plan, { key }: Source): Place {
    return this.runtime.rules.ruleset.types.get(to)?.attributes.get(key)?.at as Place;
  }
}
