import { CLASSES, describeValue, type Literal, type ValueSpec, type WorldFacts, withinBounds } from '@drudge/classes';
import type { Json } from '@drudge/protocol';
import type { Lineage } from './lineage.js';
import type { KeyResolver, WrittenValue } from './model.js';
import { Mistake, nearestName } from './problems.js';
import { strayText, textOf } from './xml/content.js';
import type { Element } from './xml/element.js';
import type { Structure } from './xml/structure.js';

/** Reads values from XML, and checks them as far as that can be done without a world. */
export class ValueReader {
  /** The ids that declared objects have in a new world. */
  readonly #ids = new Map<string, number>();
  readonly #facts: WorldFacts;

  constructor(
    private readonly structure: Structure,
    lineages: ReadonlyMap<string, Lineage>,
    objects: readonly Element[],
    private readonly incomplete: boolean,
  ) {
    objects.forEach((object, index) => {
      const key = keyOf(object);
      if (key !== undefined && !this.#ids.has(key)) this.#ids.set(key, index + 1);
    });
    const typeOf = (id: number): string | undefined => objects[id - 1]?.name;
    const isA = (type: string, ancestor: string): boolean => {
      const lineage = lineages.get(type);
      return !lineage?.whole || lineage.order.includes(ancestor);
    };
    this.#facts = {
      typeOf,
      isA,
      fits: (id, type) => typeOf(id) !== undefined && isA(typeOf(id) as string, type),
      hasType: (type) => incomplete || lineages.has(type),
    };
  }

  read(at: Element, spec: ValueSpec, subject: string): WrittenValue | undefined {
    return this.structure.problems.attempt(() => {
      const kind = CLASSES[spec.class];
      const reject = (wanted: string, value: unknown): never => {
        const written = typeof value === 'number' && at.children.length === 0 ? textOf(at) : describeValue(value);
        throw new Mistake(at, `${subject} takes ${wanted}, not ${written}`);
      };
      let namesObjects = false;
      const parsed = kind.parse(
        this.#literal(at, (key) => {
          namesObjects = true;
          return this.#ids.get(key) ?? 0;
        }),
        spec,
      );
      const [min, max] = [spec.min, spec.max].map((bound) => (typeof bound === 'number' ? bound : undefined));
      const checked = kind.checker(spec, reject, this.#facts)(parsed);
      const unbounded = min === undefined && max === undefined;
      const value = unbounded
        ? checked
        : withinBounds(checked, kind, min, max, spec.clamp, (wanted) => reject(`a value that is ${wanted}`, checked));
      return {
        at,
        resolve: (ids: KeyResolver): Json => (namesObjects ? kind.parse(this.#literal(at, ids), spec) : value),
      };
    });
  }

  #literal(at: Element, ids: KeyResolver): Literal {
    const fail = (message: string): never => {
      throw new Mistake(at, message);
    };
    return {
      fail,
      key: at.attributes.get('key'),
      text: () => textOf(at),
      hasItems: () => at.children.length > 0,
      items: () => {
        if (strayText(at)) fail(`<${at.name}> holds a list: write each value as <item>…</item>`);
        return this.structure.list(at, 'item').map((item) => this.#literal(item, ids));
      },
      declaredObject: (expected) => {
        const key = textOf(at);
        if (this.#ids.has(key) || this.incomplete) return ids(key);
        const meant = nearestName(key, this.#ids.keys());
        return fail(
          `"${key}" is neither ${expected} nor the key of an object${meant ? `; did you mean "${meant}"?` : ''}`,
        );
      },
    };
  }
}

export function keyOf(object: Element): string | undefined {
  return object.attributes.get('id')?.trim();
}
