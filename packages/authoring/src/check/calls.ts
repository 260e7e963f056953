import type { ValueSpec } from '@drudge/classes';
import type { Attribute, Method, Script } from '@drudge/ruleset';
import type { AnyNode, CallExpression } from 'acorn';
import type { Family, MemberKind } from './catalog.js';
import { ClassChecker } from './classes.js';
import type { Inference } from './infer.js';
import { checkMapArgument } from './maps.js';
import { whyUnknown } from './names.js';
import type { Program } from './program.js';
import { type ScriptTree, textIn } from './script-tree.js';
import { type NameKind, SIGNATURES, type Signature } from './signatures.js';
import { isNeeded, isOptional, nameKindOf, stringsBehind } from './usage.js';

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
  glyph: { class: 'text' },
  steps: { class: 'decimal' },
  length: { class: 'decimal' },
  radius: { class: 'decimal' },
  ambient: { class: 'text' },
  view: { class: 'map' },
  recipe: { class: 'map' },
  animation: { class: 'map' },
  options: { class: 'map' },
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
  readonly #classes: ClassChecker;

  constructor(
    private readonly program: Program,
    private readonly inference: Inference,
  ) {
    this.#tree = inference.tree;
    this.#classes = new ClassChecker(program, inference);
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
        this.#classes.checkValue(arg, [spec], `the ${param} in ${name} must be`);
      checkMapArgument(this.program, this.inference, param, arg);
      if (param === 'values') this.#classes.checkValues(call, name, arg);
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
      if (!SIGNATURES.get(name)?.passesOn)
        this.#classes.checkAccess(name, string, versions as Attribute[], rest.at(-1));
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
}
