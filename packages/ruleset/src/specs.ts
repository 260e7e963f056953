import {
  type Bound,
  CLASSES,
  type ClassName,
  DECIMAL_PATTERN,
  isClassName,
  parseBoolean,
  type ValueSpec,
} from '@drudge/classes';
import type { Legend } from '@drudge/protocol';
import { type Layer, type LayerReader, nearest } from './layers.js';
import { readLegend } from './legend.js';
import { Mistake, suggestion } from './problems.js';
import type { ValueReader } from './values.js';
import { textOf } from './xml/content.js';
import type { Element } from './xml/element.js';
import { ATTRIBUTE_SCRIPTS } from './xml/script-positions.js';

export const SPEC_PROPERTIES = ['of', 'options', 'min', 'max', 'clamp', 'legend'] as const;

/** A class followed down to the built-in one that it rests on. */
export interface ResolvedClass {
  readonly base: ClassName | 'figured';
  /** What declared classes preset, farthest first. */
  readonly presets: readonly Layer[];
}

/** Works out what an attribute's class and properties allow it to hold. */
export class SpecReader {
  constructor(
    private readonly reader: LayerReader,
    private readonly classes: ReadonlyMap<string, Layer>,
    private readonly types: ReadonlyMap<string, unknown>,
    private readonly incomplete: boolean,
    private readonly values: ValueReader,
  ) {}

  /** Undefined if the class may be in a file that could not be read. */
  resolveClass(at: Element, through: readonly Layer[] = []): ResolvedClass | undefined {
    const name = textOf(at);
    if (isClassName(name) || name === 'figured') return { base: name, presets: through };
    const declared = this.classes.get(name);
    if (!declared) {
      if (this.incomplete) return undefined;
      throw new Mistake(at, `unknown class "${name}"${this.#classHint(name)}`);
    }
    if (through.includes(declared)) throw new Mistake(at, `the class "${name}" is based on itself`);
    const base = declared.properties.get('base');
    if (!base) throw new Mistake(declared.at, `the class "${name}" needs a <base>`);
    return this.resolveClass(base, [declared, ...through]);
  }

  bounds(layers: readonly Layer[]): Pick<ValueSpec, 'min' | 'max'> {
    const [min, max] = ['min', 'max'].map((property) => readBound(nearest(layers, property)));
    if (typeof min === 'number' && typeof max === 'number' && min > max) {
      throw new Mistake(nearest(layers, 'min') as Element, `min (${min}) is above max (${max})`);
    }
    return { min, max };
  }

  spec(base: ClassName, layers: readonly Layer[], depth = 0): ValueSpec {
    const takes = CLASSES[base].properties;
    const usable = layers.map((layer) => {
      const foreign = SPEC_PROPERTIES.filter((property) => layer.properties.has(property) && !takes.includes(property));
      return {
        ...layer,
        properties: new Map([...layer.properties].filter(([name]) => !foreign.includes(name as 'of'))),
      };
    });
    const [clamp, of] = [nearest(usable, 'clamp'), nearest(usable, 'of')];
    const fail = (message: string): never => {
      throw new Mistake(clamp as Element, message);
    };
    const spec = { class: base, ...this.bounds(usable), clamp: clamp && parseBoolean(textOf(clamp) || 'yes', fail) };
    if (base === 'choice') return { ...spec, options: this.#options(usable) };
    if (base === 'grid') return { ...spec, legend: this.#legend(usable) };
    if (!of || textOf(of) === '') return spec;
    return base === 'array' || base === 'map'
      ? { ...spec, item: this.#item(of, usable, depth) }
      : { ...spec, of: this.#type(of) };
  }

  #classHint(name: string): string {
    if (this.types.has(name)) return `; for an object of that type, write <class>object</class><of>${name}</of>`;
    return suggestion(name, [...Object.keys(CLASSES), 'figured', ...this.classes.keys()]);
  }

  #type(at: Element): string {
    const name = textOf(at);
    if (this.types.has(name) || this.incomplete) return name;
    throw new Mistake(at, `unknown type "${name}"${suggestion(name, this.types.keys())}`);
  }

  #item(of: Element, layers: readonly Layer[], depth: number): ValueSpec | undefined {
    const name = textOf(of);
    if (!isClassName(name) && !this.classes.has(name)) {
      if (this.types.has(name) || this.incomplete) return { class: 'object', of: name };
      const known = [...Object.keys(CLASSES), ...this.classes.keys(), ...this.types.keys()];
      throw new Mistake(of, `"${name}" is neither a class nor a type${suggestion(name, known)}`);
    }
    const resolved = this.resolveClass(of);
    if (!resolved) return undefined;
    const { base, presets } = resolved;
    if (base === 'grid') throw new Mistake(of, 'items cannot be grids; give each grid an object of its own');
    if (depth > this.classes.size) throw new Mistake(of, `the class "${name}" holds itself`);
    if (base === 'figured' || ATTRIBUTE_SCRIPTS.some((script) => nearest(presets, script))) {
      throw new Mistake(of, `items cannot be of the class "${name}", since an item runs no scripts`);
    }
    const item =
      name === 'choice' ? { class: base, options: this.#options(layers) } : this.spec(base, presets, depth + 1);
    const { min, max } = item as ValueSpec;
    if (typeof min === 'string' || typeof max === 'string')
      throw new Mistake(of, `the bounds of an item must be numbers`);
    return item;
  }

  #legend(layers: readonly Layer[]): Legend {
    const lists = layers.flatMap(({ properties }) => properties.get('legend') ?? []);
    if (lists.length > 0) return readLegend(lists, this.reader.structure, this.values);
    throw new Mistake((layers.at(-1) as Layer).at, 'a grid needs <legend><item key="#">…</item></legend>');
  }

  #options(layers: readonly Layer[]): string[] {
    const options = new Set<string>();
    const list = nearest(layers, 'options');
    for (const item of this.reader.structure.list(list, 'item')) {
      if (options.has(textOf(item))) throw new Mistake(item, `the option "${textOf(item)}" is repeated`);
      options.add(textOf(item));
    }
    if (options.size > 0) return [...options];
    throw new Mistake(list ?? (layers.at(-1) as Layer).at, 'a choice needs <options><item>…</item></options>');
  }
}

function readBound(element: Element | undefined): Bound | undefined {
  const written = element && textOf(element);
  return written && DECIMAL_PATTERN.test(written) ? Number(written) : written || undefined;
}
