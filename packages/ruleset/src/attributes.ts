import { CLASSES } from '@drudge/classes';
import { DESCRIPTIONS, type Layer, type LayerReader, nearest } from './layers.js';
import type { Attribute, Script } from './model.js';
import { Mistake, nearestName } from './problems.js';
import { type ResolvedClass, SPEC_PROPERTIES, type SpecReader } from './specs.js';
import type { ValueReader } from './values.js';
import type { Element } from './xml/element.js';
import { ATTRIBUTE_SCRIPTS } from './xml/script-positions.js';

const COMMON = [...DESCRIPTIONS, 'default', ...SPEC_PROPERTIES];
const STORED_ONLY = ['shared', 'args', 'was', ...ATTRIBUTE_SCRIPTS];
export const ATTRIBUTE_PROPERTIES: readonly string[] = ['class', ...COMMON, ...STORED_ONLY];
export const INPUT_PROPERTIES: readonly string[] = ['class', ...COMMON, 'verify', 'choices'];
export const CLASS_PROPERTIES: readonly string[] = ['base', ...COMMON, ...STORED_ONLY, 'choices'];
const IGNORED_IF_FIGURED = [
  'default',
  'shared',
  'verify',
  'set',
  'changed',
  'migrate',
  'of',
  'options',
  'clamp',
  'legend',
];

/** Folds the layers of an attribute, or of an input, into one. */
export class AttributeReader {
  constructor(
    private readonly reader: LayerReader,
    private readonly specs: SpecReader,
    private readonly values: ValueReader,
  ) {}

  /** `others` are the names that it might have meant to override; undefined if some of those are out of sight. */
  read(own: readonly Layer[], others: Iterable<string> | undefined): Attribute | undefined {
    return this.reader.structure.problems.attempt(() => {
      const classAt = nearest(own, 'class');
      if (classAt) {
        const resolved = this.specs.resolveClass(classAt);
        return resolved && this.#fold(own, resolved);
      }
      if (!others) return undefined;
      const { at } = own[0] as Layer;
      const meant = nearestName(
        at.name,
        [...others].filter((name) => name !== at.name),
      );
      throw new Mistake(at, `"${at.name}" needs a <class>${meant ? `; or did you mean to override "${meant}"?` : ''}`);
    });
  }

  #fold(own: readonly Layer[], { base, presets }: ResolvedClass): Attribute {
    const { reader } = this;
    const layers = [...presets, ...own];
    const figured = base === 'figured';
    this.#reportUnusable(own, base);
    const spec = figured ? undefined : this.specs.spec(base, layers);
    const argsOf = (known: readonly Layer[]): string[] =>
      reader.args(known, ['$object', '$super', ...(figured ? [] : ['$value'])]);
    const get = reader
      .chain(layers, 'get', 'get', (known) => [...(figured ? [] : ['$value']), ...argsOf(known)])
      .reverse();
    const described = reader.described(layers);
    if (figured && get.length === 0)
      throw new Mistake(described.at, `"${described.key}" is figured, so it needs a <get>`);
    const args = argsOf(layers);
    if (args.length > 0 && get.length === 0)
      throw new Mistake(nearest(layers, 'args') as Element, '<args> are for a <get>, and there is none');

    const hooks = (hook: 'verify' | 'set' | 'changed'): Script[] => {
      const scripts = reader.chain(layers, hook, hook, () => ['$value', '$current']);
      return figured ? [] : scripts;
    };
    const initialAt = this.#initial(layers);
    return {
      ...described,
      className: reader.text(own, 'class') as string,
      spec,
      bounds: spec ? { min: spec.min, max: spec.max } : this.specs.bounds(layers),
      initial: spec && initialAt && this.values.read(initialAt, spec, described.key),
      shared: !figured && initialAt?.name === 'shared',
      args,
      get,
      choices: reader.chain(layers, 'choices', 'choices', () => []).reverse(),
      verify: hooks('verify'),
      set: hooks('set'),
      changed: hooks('changed'),
      was: reader.text(layers, 'was'),
      migrate: reader.chain(layers, 'migrate', 'migrate', () => ['$value']).reverse(),
    };
  }

  #initial(layers: readonly Layer[]): Element | undefined {
    const properties = layers.findLast(
      (layer) => layer.properties.has('default') || layer.properties.has('shared'),
    )?.properties;
    const [copied, shared] = [properties?.get('default'), properties?.get('shared')];
    if (copied && shared) throw new Mistake(shared, 'give <default> or <shared>, not both');
    return copied ?? shared;
  }

  /** Only what was written for this class is reported: an ancestor's properties may be for the class that it had. */
  #reportUnusable(own: readonly Layer[], base: ResolvedClass['base']): void {
    const { problems } = this.reader.structure;
    for (const { properties } of own.slice(own.findLastIndex((layer) => layer.properties.has('class')))) {
      for (const [name, element] of properties) {
        if (base === 'figured') {
          if (IGNORED_IF_FIGURED.includes(name)) problems.warn(element, `<${name}> is ignored on a figured attribute`);
        } else if (SPEC_PROPERTIES.includes(name as 'of') && !CLASSES[base].properties.includes(name as 'of')) {
          problems.error(element, `the class ${base} takes no <${name}>`);
        }
      }
    }
  }
}
