import type { ValueSpec } from '@drudge/classes';
import type { Attribute } from '@drudge/ruleset';
import type { AnyNode, CallExpression } from 'acorn';
import { checkAssetPath } from './assets.js';
import { specsOf } from './catalog.js';
import type { Inference } from './infer.js';
import { whyUnknown } from './names.js';
import type { Program } from './program.js';
import { branchesOf, propertyName, textIn } from './script-tree.js';
import { describeShape, familiesNamedBy, wantedFor } from './values.js';

const COLLECTIONS: Readonly<Record<string, { classes: readonly string[]; wanted: string }>> = {
  rpg_add_to: { classes: ['array'], wanted: 'an array' },
  rpg_remove_from: { classes: ['array', 'map'], wanted: 'an array or a map' },
  rpg_put: { classes: ['map'], wanted: 'a map' },
};

/** Checks that what one script does with attributes and values suits their classes. */
export class ClassChecker {
  constructor(
    private readonly program: Program,
    private readonly inference: Inference,
  ) {}

  /** Any use of an attribute but `rpg_get`. Each needs one that is stored. */
  checkAccess(call: string, name: AnyNode, versions: readonly Attribute[], value: AnyNode | undefined): void {
    const [key, specs, collection] = [versions[0]?.key, specsOf(versions), COLLECTIONS[call]];
    const reads = call === 'rpg_stored' || call === 'rpg_type_get';
    const fitting = specs.filter((spec) => !collection || collection.classes.includes(spec.class));
    if (specs.length === 0) {
      const refused = call === 'rpg_find' ? 'rpg_find cannot search by it' : 'it cannot be written';
      this.#fail(name, `"${key}" is figured, so ${reads ? 'it has no stored value' : refused}`);
    } else if (fitting.length === 0) {
      this.#fail(name, `${call} needs ${collection?.wanted}, and "${key}" is of the class ${specs[0]?.class}`);
    } else if (value && !reads && call !== 'rpg_remove_from') {
      // To search for an object of another type is a fair question.
      const wanted =
        call === 'rpg_find' ? fitting.map((spec) => (spec.class === 'object' ? { class: spec.class } : spec)) : fitting;
      if (collection) this.#checkItem(value, wanted, key as string);
      else this.checkValue(value, wanted, `"${key}" takes`, key);
    }
  }

  /** The `{ attribute: value }` of `rpg_create` and `rpg_find`. */
  checkValues(call: CallExpression, name: string, values: AnyNode): void {
    const { catalog } = this.program;
    const families = familiesNamedBy(this.inference.valueAt(call.arguments[0]), true);
    for (const property of values.type === 'ObjectExpression' ? values.properties : []) {
      const key = propertyName(property);
      if (key === undefined || property.type !== 'Property') continue;
      const [why, versions] = [
        whyUnknown(catalog, 'attribute', key, families),
        catalog.versions('attribute', families, key),
      ];
      if (why) this.#fail(property, why);
      else if (versions.length > 0)
        this.checkAccess(name, property, versions, property.kind === 'init' ? property.value : undefined);
    }
  }

  #checkItem(node: AnyNode, specs: readonly ValueSpec[], key: string): void {
    const items = specs.flatMap(({ item }) => item ?? []);
    if (items.length === specs.length) this.checkValue(node, items, `each item of "${key}" must be`);
  }

  /** A value is wrong only if each thing that it may be is refused by each class that it may meet. */
  checkValue(node: AnyNode, specs: readonly ValueSpec[], demand: string, key?: string): void {
    const { catalog } = this.program;
    for (const branch of branchesOf(node)) {
      const shapes = this.inference.valueAt(branch) ?? [];
      const wanted = shapes.flatMap((shape) => specs.map((spec) => wantedFor(shape, spec, catalog)));
      const [[shape], text] = [shapes, textIn(branch)];
      if (shape && wanted.every(Boolean)) {
        const isKey = specs[0]?.class === 'object' && catalog.keys.has(text ?? '');
        this.#fail(
          branch,
          `${demand} ${wanted[0]}, not ${describeShape(shape)}${isKey ? `; write rpg_object('${text}')` : ''}`,
        );
      } else if (text && specs.every((spec) => spec.class === 'sprite' || spec.class === 'sound')) {
        checkAssetPath(this.program, this.inference.tree.placeOf(branch), text);
      } else if (key !== undefined && branch.type === 'ArrayExpression') {
        for (const item of branch.elements)
          if (item && item.type !== 'SpreadElement') this.#checkItem(item, specs, key);
      }
    }
  }

  #fail(node: AnyNode, message: string): void {
    this.program.fail(this.inference.tree, node, message);
  }
}
