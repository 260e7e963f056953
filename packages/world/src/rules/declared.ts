import { holdsReferences, sameJson, withoutReferences } from '@drudge/classes';
import type { EditJob } from '@drudge/kernel';
import { DrudgeError, formatFailure, type Json, type JsonObject } from '@drudge/protocol';
import type { DeclaredObject, KeyResolver, Ruleset } from '@drudge/ruleset';
import type { WorldStore } from '@drudge/store';
import type { TransactionFailed } from '../runtime.js';
import { own, type Plan } from './plan.js';
import type { Report } from './report.js';

/** The object that was made for a key of `<objects>`. It is remembered even if the key is removed, so it is made once. */
export interface Made {
  id: number;
  type: string;
  /** What the file last gave it. */
  values: JsonObject;
  /** What it held before play had touched it. Hooks and `on_create` make this differ from `values`. */
  settled: JsonObject;
}

export type Declared = Record<string, Made>;

export function resolverFor(declared: Declared, { objects }: Ruleset): KeyResolver {
  const ids = new Map(objects.map(({ key }) => [key, own(declared, key)?.id]));
  return (key) => ids.get(key) ?? 0;
}

/** Brings a world's objects in line with `<objects>`, leaving alone what play has changed. */
export class DeclaredObjects {
  readonly declared: Declared;
  readonly #byId = new Map<number, DeclaredObject>();
  readonly #fresh = new Set<DeclaredObject>();
  /** For each key whose object is there, the attributes that play has changed, by their old names. */
  readonly #played = new Map<string, Set<string>>();

  /** `adopt` names existing objects that now have a key. `before` is undefined for a new world. */
  constructor(
    private readonly ruleset: Ruleset,
    private readonly store: WorldStore,
    private readonly before: Declared | undefined,
    private readonly adopt: Readonly<Record<string, number>> = {},
  ) {
    const entries = new Map(Object.entries(before ?? {}));
    for (const object of ruleset.objects) {
      const { key, type } = object;
      if (key === undefined && before) continue;
      const known = own(adopt, key) ?? own(before ?? {}, key)?.id;
      const id = known ?? store.nextId + this.#fresh.size;
      if (known === undefined) this.#fresh.add(object);
      this.#byId.set(id, object);
      if (key !== undefined) entries.set(key, { id, type, values: {}, settled: {} });
    }
    this.declared = Object.fromEntries(entries);
    for (const [key, { id, settled }] of Object.entries(before ?? {})) {
      const values = store.objects.read(id)?.values;
      const names = Object.keys({ ...settled, ...values });
      if (values)
        this.#played.set(key, new Set(names.filter((name) => !sameJson(own(values, name), own(settled, name)))));
    }
  }

  /** Existing objects whose element now names another type than the one that they would come to have. */
  retyped(successors: ReadonlyMap<string, string>): Map<number, string> {
    const retyped = new Map<number, string>();
    for (const [id, { type }] of this.#byId) {
      const stored = this.store.objects.typeOf(id);
      if (stored !== undefined && successors.get(stored) !== type) retyped.set(id, type);
    }
    return retyped;
  }

  /** Call once stored objects are converted. `planOf` says how one was. */
  job(ids: KeyResolver, planOf: (id: number) => Plan | undefined, report: Report): EditJob {
    const writes: NonNullable<EditJob['writes']> = [];
    for (const [id, object] of this.#byId) {
      const { key = '' } = object;
      const written = Object.fromEntries([...object.values].map(([name, value]) => [name, value.resolve(ids)]));
      const made = own(this.declared, object.key);
      if (made) made.values = written;
      const write = (name: string): unknown => writes.push(this.#write(id, object, name, own(written, name)));
      if (this.#fresh.has(object)) {
        Object.keys(written).forEach(write);
        if (this.before) report.add('created', 'New declarations make #.');
        continue;
      }
      const [earlier, played, plan] = [own(this.before ?? {}, key), this.#played.get(key), planOf(id)];
      if (!made || !earlier || !played || !plan || own(this.adopt, key)) continue;
      const changed = [...new Set([...Object.keys(written), ...plan.origins.keys()])].filter((name) => {
        const origin = plan.origins.get(name);
        const differs = !sameJson(own(written, name), own(earlier.values, origin));
        if (origin === undefined || !played.has(origin)) return differs;
        made.settled[name] = own(earlier.settled, origin) ?? null;
        if (differs) report.add('left', `"${name}" is left as it is on #, since play has changed it.`);
        return false;
      });
      changed.forEach(write);
      if (changed.length > 0) report.add('updated', 'Changed declarations reach #.');
    }
    for (const [key, { id }] of Object.entries(this.declared))
      if (!this.#byId.has(id) && this.#played.has(key) && Object.keys(this.declared[key]?.values ?? {}).length > 0) {
        report.add('left', 'Removing a declaration leaves its object in the world: #.');
        this.declared[key] = { ...(this.declared[key] as Made), values: {} };
      }
    return { kind: 'edit', create: [...this.#fresh].map(({ type }) => type), writes };
  }

  /** Call once the job is done. */
  settle(): void {
    for (const [id, { key }] of this.#byId) {
      const made = own(this.declared, key);
      if (made) made.settled = { ...this.store.objects.read(id)?.values, ...made.settled };
    }
  }

  /** Puts a failure of the job at the place where the object is declared. */
  explain(failure: TransactionFailed): DrudgeError {
    const [id = 0, attribute = ''] = failure.step ?? [];
    const object = this.#byId.get(id) ?? (this.ruleset.objects[0] as DeclaredObject);
    const { file, start } = object.values.get(attribute)?.at ?? object.at;
    const verb = this.#fresh.has(object) ? 'make' : 'change';
    const subject = `cannot ${verb} ${id ? (object.key ?? `this ${object.type}`) : 'the declared objects'}`;
    return DrudgeError.fromProblems([
      { severity: 'error', ...file.position(start), message: `${subject}: ${formatFailure(failure)}` },
    ]);
  }

  #write(id: number, { type }: DeclaredObject, name: string, value: Json | undefined): [number, string, Json?] {
    if (value === undefined) return [id, name];
    const spec = this.ruleset.types.get(type)?.attributes.get(name)?.spec;
    const gone = (other: number): boolean => other < this.store.nextId && !this.store.objects.typeOf(other);
    return [id, name, spec && holdsReferences(spec) ? withoutReferences(spec, value, gone) : value];
  }
}
