import type { Described, Script, ScriptKind } from './model.js';
import { scriptOf } from './xml/content.js';
import type { Element } from './xml/element.js';
import type { Structure } from './xml/structure.js';

export const DESCRIPTIONS: readonly string[] = ['name', 'shortdesc', 'longdesc'];
const VARIABLE = /^[$_\p{ID_Start}][$\p{ID_Continue}]*$/u;

/** One declaration of an attribute, action or method. A type's version is its ancestors' layers under its own. */
export interface Layer {
  /** Such as `lamp.fuel`. */
  readonly label: string;
  readonly owner?: string;
  readonly at: Element;
  readonly properties: ReadonlyMap<string, Element>;
}

/** Layers are always listed farthest first. */
export function nearest(layers: readonly Layer[], property: string): Element | undefined {
  return layers.findLast((layer) => layer.properties.has(property))?.properties.get(property);
}

export function isVariableName(name: string): boolean {
  return VARIABLE.test(name);
}

/** Reads what attributes, actions, methods and functions have in common, and numbers their scripts. */
export class LayerReader {
  readonly scripts: Script[] = [];
  readonly #made = new Map<Element, Map<string, Script>>();

  constructor(readonly structure: Structure) {}

  layer(at: Element, label: string, allowed: readonly string[], owner?: string): Layer {
    return { label, owner, at, properties: this.structure.properties(at, allowed) };
  }

  text(layers: readonly Layer[], property: string): string | undefined {
    return this.structure.text(nearest(layers, property)) || undefined;
  }

  described(layers: readonly Layer[]): Described {
    const { at } = layers.at(-1) as Layer;
    const [name, shortdesc, longdesc] = DESCRIPTIONS.map((property) => this.text(layers, property));
    return { key: at.name, at, name, shortdesc, longdesc };
  }

  args(layers: readonly Layer[], taken: readonly string[]): string[] {
    const element = nearest(layers, 'args');
    const names = (this.structure.text(element) ?? '').split(/[\s,]+/).filter(Boolean);
    return names.filter((name, index) => {
      const clashes = names.indexOf(name) < index || taken.includes(name);
      const mistake = clashes ? 'is already in use here' : isVariableName(name) ? '' : 'is not a name such as $who';
      if (mistake) this.structure.problems.error(element as Element, `the argument "${name}" ${mistake}`);
      return !mistake;
    });
  }

  /**
   * The scripts that the layers give for a property, farthest first. An empty element gives none.
   * `params` is given the layers that the script can know of, so an ancestor keeps its own names for its arguments.
   */
  chain(
    layers: readonly Layer[],
    property: string,
    kind: ScriptKind,
    params: (known: readonly Layer[]) => string[],
  ): Script[] {
    const last = layers.findLastIndex((layer) => layer.properties.has(property));
    return layers.flatMap((layer, index) => {
      const element = layer.properties.get(property);
      if (!element) return [];
      const label = property === 'script' ? layer.label : `${layer.label} ${property}`;
      const script = this.script(
        element,
        kind,
        label,
        params(index === last ? layers : layers.slice(0, index + 1)),
        layer.owner,
      );
      return script.code.trim() === '' && kind !== 'method' && kind !== 'action' ? [] : script;
    });
  }

  /** Types that inherit a script with the same parameters share one compiled copy. */
  script(at: Element, kind: ScriptKind, label: string, params: readonly string[], owner?: string): Script {
    const variants = this.#made.get(at) ?? new Map<string, Script>();
    let script = variants.get(params.join());
    if (!script) {
      script = { ...scriptOf(at), index: this.scripts.length, kind, label, owner, params, at };
      this.scripts.push(script);
      this.#made.set(at, variants.set(params.join(), script));
    }
    return script;
  }
}
