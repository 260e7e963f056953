import type { AnyNode, BinaryExpression, CallExpression, Identifier, Literal } from 'acorn';
import type { Variable } from 'eslint-scope';
import { callResult } from './call-results.js';
import type { Family } from './catalog.js';
import { type Guard, guardsIn } from './guards.js';
import { groupBy, memo } from './memo.js';
import type { Program } from './program.js';
import { isFunction, propertyName, type ScriptTree, textIn } from './script-tree.js';
import { SIGNATURES } from './signatures.js';
import { isReassigned, mayBeFilled } from './usage.js';
import {
  BOOLEAN,
  collectionOf,
  familiesNamedBy,
  familiesOf,
  isAll,
  itemsOf,
  NOTHING,
  NUMBER,
  objectsOf,
  type Shape,
  TEXT,
  union,
  type Value,
} from './values.js';

const VISITS_ITEMS = /^(filter|find|findLast|findIndex|findLastIndex|map|flatMap|forEach|some|every|sort|toSorted)$/;

function valueOfLiteral({ value }: Literal): Value {
  if (value === null) return [{ kind: 'nothing', literal: null }];
  if (typeof value === 'object' || typeof value === 'bigint' || value === undefined) return undefined;
  return [{ kind: typeof value === 'string' ? 'text' : (typeof value as Shape['kind']), literal: value }];
}

/** Works out what a script's expressions may be. An answer may allow too much, but never too little. */
export class Inference {
  /** By the source text of what they test. */
  readonly #guards: ReadonlyMap<string, readonly Guard[]>;

  constructor(
    readonly tree: ScriptTree,
    private readonly program: Program,
  ) {
    this.#guards = groupBy(guardsIn(tree).map((guard) => [tree.sourceOf(guard.subject), guard]));
  }

  readonly valueAt = memo((node: AnyNode | null | undefined): Value => (node ? this.#evaluate(node) : undefined));

  /** The objects that an expression may be here, given the tests of its type. */
  objectsAt(node: AnyNode): readonly Family[] {
    const { tree } = this;
    const known = familiesOf(this.valueAt(node));
    const guards = this.#guards.get(tree.sourceOf(node)) ?? [];
    const variable = tree.variableOf(node);
    const isSteady = variable ? !isReassigned(variable) : node.type === 'Identifier';
    const passed = guards.findLast(
      ({ subject, type, regions }) =>
        type &&
        tree.variableOf(subject) === variable &&
        regions.some(([start, end]) => start <= node.start && node.end <= end),
    );
    if (isSteady && passed) return [{ type: passed.type }];
    // The script asks after a type that this ruleset never puts here, so what follows is meant for another.
    const foreign = guards.filter(
      ({ type }) => !type || !known.some((family) => this.program.catalog.overlap(family, type)),
    );
    return [...known, ...foreign.map(({ type }) => ({ type }))];
  }

  /** The objects whose attribute or method one of the engine's calls names. */
  subjectsOf(call: CallExpression): readonly Family[] {
    const name = this.tree.calledName(call);
    const subject = call.arguments[SIGNATURES.get(name)?.params.indexOf('object') ?? -1];
    return subject ? this.objectsAt(subject) : familiesNamedBy(this.valueAt(call.arguments[0]), true);
  }

  /** The objects that a test such as `(thing) => rpg_is_a(thing, 'lamp')` lets through. */
  selectedBy(test: AnyNode | undefined): Value {
    const item = isFunction(test) ? test.params[0] : undefined;
    const guard =
      item &&
      this.#guards
        .get(this.tree.sourceOf(item))
        ?.find(({ impliedBy }) => impliedBy === (test as { body?: AnyNode }).body);
    return guard && objectsOf([{ type: guard.type }]);
  }

  /** What the whole script returns. */
  result(): Value {
    return union(this.tree.returns.map(({ argument }) => (argument ? this.valueAt(argument) : NOTHING)));
  }

  #evaluate(node: AnyNode): Value {
    const { valueAt: of } = this;
    switch (node.type) {
      case 'Literal':
        return valueOfLiteral(node);
      case 'TemplateLiteral':
        return [{ kind: 'text', literal: textIn(node) }];
      case 'Identifier':
        return this.#named(node);
      case 'ArrayExpression':
        return collectionOf('array', union(node.elements.map(of)));
      case 'SpreadElement':
        return itemsOf(of(node.argument));
      case 'ObjectExpression':
        return collectionOf('map', undefined);
      case 'ArrowFunctionExpression':
      case 'FunctionExpression':
        return [{ kind: 'function' }];
      case 'ConditionalExpression':
        return union([of(node.consequent), of(node.alternate)]);
      case 'LogicalExpression':
        return union([of(node.left), of(node.right)]);
      case 'UnaryExpression':
        return { '!': BOOLEAN, '-': NUMBER, '+': NUMBER, '~': NUMBER, typeof: TEXT }[node.operator as string];
      case 'BinaryExpression':
        return this.#binary(node);
      case 'MemberExpression':
        if (propertyName(node) === 'length') return isAll(of(node.object), 'array', 'text') ? NUMBER : undefined;
        return node.computed && !textIn(node.property) ? itemsOf(of(node.object)) : undefined;
      case 'CallExpression':
        return callResult(this.program, this, node);
      default:
        return undefined;
    }
  }

  #binary({ operator, left, right }: BinaryExpression): Value {
    if (/^([!=]==?|[<>]=?|in|instanceof)$/.test(operator)) return BOOLEAN;
    if (operator !== '+') return NUMBER;
    const sides = [this.valueAt(left), this.valueAt(right)];
    if (sides.some((side) => isAll(side, 'text'))) return TEXT;
    return sides.every((side) => isAll(side, 'number', 'object', 'boolean')) ? NUMBER : undefined;
  }

  #named(node: Identifier): Value {
    const variable = this.tree.variableOf(node);
    if (variable) return this.#held(variable);
    if (node.name === 'undefined') return NOTHING;
    const isAssigned = this.#isAssigned(node.name);
    return isAssigned ? undefined : this.program.bindings.valueIn(this.tree.script, node.name);
  }

  readonly #isAssigned = memo((name: string): boolean =>
    this.tree.free.some((reference) => reference.isWrite() && reference.identifier.name === name),
  );

  /** All that is ever put into a variable. */
  readonly #held = memo((variable: Variable): Value => {
    const [definition] = variable.defs;
    if (definition?.type !== 'Variable' && definition?.type !== 'Parameter') return undefined;
    const given = variable.references
      .filter((use) => use.isWrite())
      .map(({ identifier }) => this.#assigned(identifier));
    const value = union(definition.type === 'Parameter' ? [this.#parameter(definition.name), ...given] : given);
    return value?.some(({ item }) => item) && mayBeFilled(this.tree, variable)
      ? value.map(({ item: _, ...shape }) => shape)
      : value;
  });

  #assigned(name: AnyNode): Value {
    const { tree } = this;
    const parent = tree.parentOf(name);
    if (parent?.type === 'UpdateExpression') return NUMBER;
    if (parent?.type === 'AssignmentExpression')
      return parent.operator === '=' ? this.valueAt(parent.right) : undefined;
    if (parent?.type !== 'VariableDeclarator') return undefined;
    if (parent.init) return this.valueAt(parent.init);
    const loop = tree.parentOf(tree.parentOf(parent));
    return loop?.type === 'ForOfStatement' ? itemsOf(this.valueAt(loop.right)) : undefined;
  }

  #parameter(name: Identifier): Value {
    const { tree } = this;
    const owner = tree.parentOf(name);
    if (owner === tree.root) return this.program.bindings.valueIn(tree.script, name.name);
    const call = tree.parentOf(owner);
    if (!isFunction(owner) || owner.params[0] !== name || call?.type !== 'CallExpression') return undefined;
    const { callee } = call;
    const visits = callee.type === 'MemberExpression' && VISITS_ITEMS.test(propertyName(callee) ?? '');
    return visits ? itemsOf(this.valueAt(callee.object)) : undefined;
  }
}
