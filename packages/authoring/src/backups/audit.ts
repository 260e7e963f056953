import { eachReference, holdsReferences, sameJson, type ValueSpec, type WorldFacts } from '@drudge/classes';
import { ACCOUNT, ONLINE } from '@drudge/kernel';
import type { Json, JsonObject } from '@drudge/protocol';
import type { Shape } from '@drudge/store';
import type { Row, WorkingCopy } from '@drudge/store/world/working-copy';
import { fitted } from '@drudge/world/rules/convert-value';
import { factsOf } from '@drudge/world/rules/facts';
import { own } from '@drudge/world/rules/plan';
import { assetsNamedIn } from './luggage.js';

/** Something in a world that the engine would not have written. */
export interface Flaw {
  readonly message: string;
  /** The entry of an export that it is in: its element, one of its attributes, and that attribute's value. */
  readonly at?: readonly [element: string, attribute: string, value: number];
}

export function parsed<T = Json>(text: string | null): T | undefined {
  try {
    return JSON.parse(text ?? 'null');
  } catch {
    return undefined;
  }
}

/** Checks what a world holds against its rules and against itself. */
export class Audit {
  objects = 0;
  /** The admins' uploads that values name, each with one object that names it. A player's image may be deleted at any time. */
  readonly uploads = new Map<string, number>();
  #links = 0;
  readonly #facts: WorldFacts;

  constructor(
    private readonly copy: WorkingCopy,
    private readonly shape: Shape,
    private readonly counters: Row<'progress'>,
    /** What to do about the table of references, which a new world does not have yet. */
    private readonly links: 'check' | 'make' = 'check',
  ) {
    this.#facts = factsOf(shape, (id) => copy.typeOf(id));
  }

  *flaws(): Generator<Flaw> {
    const { copy, counters } = this;
    for (const row of copy.rows('objects')) {
      this.objects++;
      for (const flaw of this.#inObject(row))
        yield { message: `object ${row.id}: ${flaw}`, at: ['object', 'id', row.id] };
    }
    if (copy.linkCount > this.#links)
      yield { message: `the table of references has ${copy.linkCount - this.#links} that no object holds` };
    for (const { id, object, args, failure } of copy.rows('timers')) {
      const flaw = (what: string): Flaw => ({ message: `timer ${id}: ${what}`, at: ['timer', 'id', id] });
      if (!copy.typeOf(object)) yield flaw(`its object, ${object}, does not exist`);
      if (id >= counters.next_timer) yield flaw(`the next timer would be given ${counters.next_timer}`);
      if (!Array.isArray(parsed(args)) || parsed(failure) === undefined) yield flaw('it cannot be read');
    }
    for (const { id, body } of copy.rows('messages')) {
      const flaw = (what: string): Flaw => ({ message: `message ${id}: ${what}`, at: ['message', 'id', id] });
      if (id >= counters.next_message) yield flaw(`the next message would be given ${counters.next_message}`);
      if (!parsed(body)) yield flaw('it cannot be read');
    }
    for (const { object, attribute, held } of copy.rows('kept')) {
      const flaw = (what: string): Flaw => ({
        message: `the kept "${attribute}" of object ${object}: ${what}`,
        at: ['kept', 'object', object],
      });
      if (!copy.typeOf(object)) yield flaw('the object does not exist');
      if (!parsed<{ spec?: ValueSpec }>(held)?.spec?.class) yield flaw('it cannot be read');
    }
    yield* this.#inJournal();
  }

  *#inObject({ id, type, data }: Row<'objects'>): Generator<string> {
    if (id >= this.counters.next_id) yield `the next object would be given ${this.counters.next_id}`;
    const [attributes, values] = [own(this.shape, type)?.attributes, parsed<JsonObject>(data)];
    if (!attributes) return yield `the rules have no type "${type}"`;
    if (!values) return yield 'its values cannot be read';
    const targets = new Set<number>();
    for (const [key, value] of Object.entries(values)) {
      const attribute = own(attributes, key);
      if (!attribute) {
        const isEngines = key === ACCOUNT ? typeof value === 'string' : key === ONLINE && typeof value === 'boolean';
        if (!isEngines) yield `the type ${type} stores no "${key}"`;
        continue;
      }
      const fit = fitted(value, attribute.spec, this.#facts);
      // What an attribute starts with need not be within its bounds.
      if ('misfit' in fit && !sameJson(value, attribute.initial)) yield `"${key}" is ${fit.misfit}`;
      else if (holdsReferences(attribute.spec)) eachReference(attribute.spec, value, (target) => targets.add(target));
    }
    for (const [key, { shared }] of Object.entries(attributes))
      if (!shared && !Object.hasOwn(values, key)) yield `it has no value for "${key}"`;
    for (const target of targets) {
      if (this.links === 'make') this.copy.insert('refs', { target, holder: id });
      if (this.copy.isLinked(target, id)) this.#links++;
      else yield `the table of references lacks its reference to ${target}`;
    }
    for (const path of assetsNamedIn(data)) if (/^uploads\/[^/]+$/.test(path)) this.uploads.set(path, id);
  }

  *#inJournal(): Generator<Flaw> {
    const versions = new Set(Array.from(this.copy.rows('rules'), ({ version }) => version as unknown as number));
    let last: number | undefined;
    for (const { seq, rules, cause, effects, ended } of this.copy.rows('journal')) {
      if (last !== undefined && seq !== last + 1)
        yield { message: `the journal skips from transaction ${last} to ${seq}` };
      if (!versions.has(rules)) yield { message: `transaction ${seq} ran under rules ${rules}, which are not stored` };
      if (!parsed(cause) || !Array.isArray(parsed<JsonObject>(effects)?.changes) || parsed(ended) === undefined)
        yield { message: `transaction ${seq} cannot be read` };
      last = seq;
    }
    if ((last ?? 0) !== this.counters.applied)
      yield { message: `the journal ends at transaction ${last ?? 0}, and the world is at ${this.counters.applied}` };
  }
}
