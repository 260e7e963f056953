import type { ValueSpec } from '@drudge/classes';
import type { Attribute, Method, Script } from '@drudge/ruleset';
import type { AnyNode, CallExpression } from 'acorn';
import { checkAssetPath } from './assets.js';
import { type Family, type MemberKind, specsOf } from './catalog.js';
import type { Inference } from './infer.js';
import { whyUnknown } from './names.js';
import type { Program } from './program.js';
import { branchesOf, propertyName, type ScriptTree, textIn } from './script-tree.js';
import { type NameKind, SIGNATURES, type Signature } from './signatures.js';
import { isNeeded, isOptional, nameKindOf, stringsBehind } from './usage.js';
import { describeShape, familiesNamedBy, wantedFor } from './values.js';

const PARAM_SPECS: Readonly<Record<string, ValueSpec>> = {
  object: { class: 'object' },
  min: { class: 'number' },
  max: { class: 'number' },
  seconds: { class: 'decimal' },
  items: { class: 'array' },
  values: { class: 'map' },
  attribute: { class: 'text' },
  method: { class: 'text' },
  type: { class: 'text' },
  dice: { class: 'text' },
};
const COLLECTIONS: Readonly<Record<string, { classes: readonly string[]; wanted: string }>> = {
  rpg_add_to: { classes: ['array'], wanted: 'an array' },
  rpg_remove_from: { classes: ['array', 'map'], wanted: 'an array or a map' },
  rpg_put: { classes: ['map'], wanted: 'a map' },
};

function isSpread({ arguments: args }: CallExpression): boolean {
  return args.some(({ type }) => type === 'SpreadElement');
}

function takes(name: string, params: readonly string[], given: number): string {
  const wanted = params.length === 0 ? 'no arguments' : `only ${params.join(', ')}`;
  return given < params.length
    ? `${name} is called without its ${params.slice(given).join(', ')}`
    : `${name} takes ${wanted}, and is given ${given}`;
}

/** Checks the arguments of each call in one script. */
export class CallChecker {
  readonly #tree: ScriptTree;

  constructor(
    private readonly program: Program,
    private readonly inference: Inference,
  ) {
    this.#tree = inference.tree;
  }

  check(call: CallExpression): void {
    const name = this.#tree.calledName(call) ?? '';
    const [helper, signature] = [this.program.functionAt(this.#tree, call.callee), SIGNATURES.get(name)];
    if (helper) this.#checkFunction(call, helper);
    else if (signature) this.#checkEngineCall(call, name, signature);
    // A test clicks by an object and an action, or else by a link's title and its inputs.
    else if (name === 'click') this.#checkName('action', call.arguments[2]);
  }

  #fail(node: AnyNode, message: string): void {
    this.program.fail(this.#tree, node, message);
  }

  /** Gives the names in the argument that do mean something. */
  #checkName(kind: NameKind, node: AnyNode | undefined, families?: readonly Family[]): AnyNode[] {
    // The objects of a ruleset that is brought by <uses> do not come with it.
    if (kind === 'key' && !this.program.isOwn(this.#tree.script.at)) return [];
    return stringsBehind(this.#tree, node).filter((string) => {
      const why = whyUnknown(this.program.catalog, kind, textIn(string) as string, families);
      if (why) this.#fail(string, why);
      return !why;
    });
  }

  /** A script may use its argument as a name, as `rpg_is_a(thing, $type)` does. */
  #checkPassedNames(script: Script | undefined, args: readonly AnyNode[], params: readonly string[]): void {
    const callee = this.program.treeOf(script);
    params.forEach((param, index) => {
      const variable = callee?.parameter(callee.script.params.indexOf(param));
      const kind = callee && variable && textIn(args[index]) && nameKindOf(callee, variable);
      if (kind) this.#checkName(kind, args[index]);
    });
  }

  #checkFunction(call: CallExpression, helper: Script): void {
    const callee = this.program.treeOf(helper);
    if (!callee || isSpread(call)) return;
    const { label, params } = helper;
    const given = call.arguments.length;
    this.#checkPassedNames(helper, call.arguments, params);
    const extra = call.arguments[params.length];
    if (extra && !callee.variables.some(({ name, references }) => name === 'arguments' && references.length > 0))
      this.#fail(extra, takes(label, params, given));
    const missing = params
      .slice(given)
      .flatMap((_, index) => callee.parameter(given + index) ?? [])
      .filter((variable) => !isOptional(callee, variable));
    if (missing.length === 0) return;
    const message = takes(
      label,
      missing.map(({ name }) => name),
      0,
    );
    if (missing.some((variable) => isNeeded(callee, variable))) this.#fail(call, message);
    else this.program.problems.warn(this.#tree.placeOf(call), message);
  }

  #checkEngineCall(call: CallExpression, name: string, { params, required, passesOn }: Signature): void {
    const args: AnyNode[] = call.arguments;
    const spreadAt = args.findIndex(({ type }) => type === 'SpreadElement');
    const usage = `${name}(${params.join(', ')})`;
    if (spreadAt < 0 && args.length < required) this.#fail(call, takes(usage, params.slice(0, required), args.length));
    if (spreadAt < 0 && args.length > params.length && !passesOn)
      this.#fail(args[params.length] as AnyNode, takes(name, params, args.length));

    for (const [index, param] of params.entries()) {
      const [arg, spec] = [args[index], PARAM_SPECS[param]];
      if (!arg || index === spreadAt) return;
      if (spec && this.#tree.freeName(arg) !== 'undefined')
        this.#checkValue(arg, [spec], `the ${param} in ${name} must be`);
      if (param === 'values') this.#checkValues(call, name, arg);
      else if (param === 'type' || param === 'key') this.#checkName(param, arg);
      else if (param === 'attribute' || param === 'method') this.#checkMember(call, name, param, args.slice(index));
    }
  }

  #checkMember(call: CallExpression, name: string, kind: MemberKind, [named, ...rest]: readonly AnyNode[]): void {
    const families = this.inference.subjectsOf(call);
    const isNowhere = this.inference.valueAt(call.arguments[0])?.every(({ literal }) => literal === 0);
    for (const string of this.#checkName(kind, named, families)) {
      const versions = this.program.catalog.versions(kind, families, textIn(string) as string);
      if (versions.length === 0 || (isNowhere && kind === 'attribute')) continue;
      if (!SIGNATURES.get(name)?.passesOn) this.#checkAccess(name, string, versions as Attribute[], rest.at(-1));
      else if (!isSpread(call)) this.#checkPassedOn(string, versions, rest);
    }
  }

  #checkPassedOn(name: AnyNode, versions: readonly (Attribute | Method)[], args: readonly AnyNode[]): void {
    const [only, other] = versions;
    if (only && !other) this.#checkPassedNames('get' in only ? only.get[0] : only.scripts[0], args, only.args);
    const fewer = versions.find((version) => version.args.length <= args.length);
    const more = versions.find((version) => version.args.length >= args.length);
    const params = (fewer ?? more)?.args ?? [];
    if (!fewer || !more) this.#fail(args[params.length] ?? name, takes(`"${textIn(name)}"`, params, args.length));
  }

  /** Any use of an attribute but `rpg_get`. Each needs one that is stored. */
  #checkAccess(call: string, name: AnyNode, versions: readonly Attribute[], value: AnyNode | undefined): void {
    const [key, specs, collection] = [versions[0]?.key, specsOf(versions), COLLECTIONS[call]];
    const reads = call === 'rpg_stored' || call === 'rpg_type_get';
    const fitting = specs.filter((spec) => !collection || collection.classes.includes(spec.class));
    if (specs.length === 0) {
      const so = reads
        ? 'it has no stored value'
        : call === 'rpg_find'
          ? 'rpg_find cannot search by it'
          : 'it cannot be written';
      this.#fail(name, `"${key}" is figured, so ${so}`);
    } else if (fitting.length === 0) {
      this.#fail(name, `${call} needs ${collection?.wanted}, and "${key}" is of the class ${specs[0]?.class}`);
    } else if (value && !reads && call !== 'rpg_remove_from') {
      // To search for an object of another type is a fair question.
      const wanted =
        call === 'rpg_find' ? fitting.map((spec) => (spec.class === 'object' ? { class: spec.class } : spec)) : fitting;
      if (collection) this.#checkItem(value, wanted, key as string);
      else this.#checkValue(value, wanted, `"${key}" takes`, key);
    }
  }

  /** The `{ attribute: value }` of `rpg_create` and `rpg_find`. */
  #checkValues(call: CallExpression, name: string, values: AnyNode): void {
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
        this.#checkAccess(name, property, versions, property.kind === 'init' ? property.value : undefined);
    }
  }

  #checkItem(node: AnyNode, specs: readonly ValueSpec[], key: string): void {
    const items = specs.flatMap(({ item }) => item ?? []);
    if (items.length === specs.length) this.#checkValue(node, items, `each item of "${key}" must be`);
  }

  /** A value is wrong only if each thing that it may be is refused by each class that it may meet. */
  #checkValue(node: AnyNode, specs: readonly ValueSpec[], demand: string, key?: string): void {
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
        checkAssetPath(this.program, this.#tree.placeOf(branch), text);
      } else if (key !== undefined && branch.type === 'ArrayExpression') {
        for (const item of branch.elements)
          if (item && item.type !== 'SpreadElement') this.#checkItem(item, specs, key);
      }
    }
  }
}
