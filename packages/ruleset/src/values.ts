import { CLASSES, describeValue, type Literal, type ValueSpec, type WorldFacts, withinBounds } from '@drudge/classes';
import { packGrid } from '@drudge/grid/codec';
import type { Json } from '@drudge/protocol';
import type { Lineage } from './lineage.js';
import type { KeyResolver, WrittenValue } from './model.js';
import { Mistake, nearestName } from './problems.js';
import type { Place } from './source-file.js';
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
      packGrid,
      fits: (id, type) => typeOf(id) !== undefined && isA(typeOf(id) as string, type),
      hasType: (type) => incomplete || lineages.has(type),
    };
  }

  read(at: Element, spec: ValueSpec, subject: string): WrittenValue | undefined {
    return this.structure.problems.attempt(() => {
      const kind = CLASSES[spec.class];
      const reject = (wanted: string, value: unknown, line?: number): never => {
        const written = typeof value === 'number' && at.children.length === 0 ? textOf(at) : describeValue(value);
        throw new Mistake(
          line === undefined ? at : placeOfLine(at, line),
          `${subject} takes ${wanted}, not ${written}`,
        );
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

/** The start of one of the lines of an element's text, counted from 0. */
function placeOfLine({ file, contentStart, contentEnd }: Element, line: number): Place {
  const raw = file.text.slice(contentStart, contentEnd);
  const first = /^(\s|<!--[\s\S]*?-->|<!\[CDATA\[)*/.exec(raw)?.[0].length ?? 0;
  const later = [...raw.slice(first).matchAll(/(\r\n?|\n)[ \t]*/g)].map((match) => match.index + match[0].length);
  return { file, start: contentStart + first + ([0, ...later][line] ?? 0) };
}
