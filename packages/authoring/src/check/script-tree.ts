import type { Place, Script } from '@drudge/ruleset';
import { type ParsedScript, parseScript } from '@drudge/sandbox/compile/parse';
import type { AnyNode, CallExpression, Function as FunctionNode, Identifier, ReturnStatement } from 'acorn';
import { full, fullAncestor } from 'acorn-walk';
import { analyze, type Reference, type Variable } from 'eslint-scope';

export function isFunction(node: AnyNode | undefined): node is AnyNode & FunctionNode {
  return node !== undefined && /^(Arrow)?Function/.test(node.type);
}

/** The text of a string, or of a template with nothing put into it. */
export function textIn(node: AnyNode | undefined): string | undefined {
  if (node?.type === 'Literal' && typeof node.value === 'string') return node.value;
  if (node?.type !== 'TemplateLiteral' || node.expressions.length > 0) return undefined;
  return node.quasis[0]?.value.cooked ?? undefined;
}

/** The name of a property, in `{ name: 1 }` or `thing.name`, unless it is worked out as the script runs. */
export function propertyName(node: AnyNode | undefined): string | undefined {
  if (node?.type !== 'Property' && node?.type !== 'MemberExpression') return undefined;
  const key = node.type === 'Property' ? node.key : node.property;
  return key.type === 'Identifier' && !node.computed ? key.name : textIn(key);
}

/** The expressions that `a ? b : c` chooses between. */
export function branchesOf(node: AnyNode): AnyNode[] {
  return node.type === 'ConditionalExpression' ? [node.consequent, node.alternate].flatMap(branchesOf) : [node];
}

/** A parsed script, with each node's parent and the variable that each name means. */
export class ScriptTree {
  readonly nodes: AnyNode[] = [];
  readonly calls: CallExpression[] = [];
  /** The script's own, without those of the functions inside it. */
  readonly returns: ReturnStatement[] = [];
  readonly variables: readonly Variable[];
  /** Uses of the names that the script does not declare. */
  readonly free: readonly Reference[];
  readonly #parsed: ParsedScript;
  readonly #parents = new Map<AnyNode, AnyNode | undefined>();
  readonly #references = new Map<AnyNode, Reference>();

  /** Throws if the script does not parse. */
  constructor(readonly script: Script) {
    this.#parsed = parseScript(script);
    full(this.root, (node) => {
      if (node.type === 'ParenthesizedExpression') Object.assign(node, node.expression);
    });
    fullAncestor(this.root, (node, _state, ancestors) => {
      node.range = [node.start, node.end];
      this.#parents.set(node, ancestors.at(-2));
      this.nodes.push(node);
      if (node.type === 'CallExpression') this.calls.push(node);
      if (node.type === 'ReturnStatement' && ancestors.findLast(isFunction) === this.root) this.returns.push(node);
    });
    const { scopes } = analyze(this.root, { ecmaVersion: 2024, impliedStrict: true, ignoreEval: true });
    const references = scopes.flatMap((scope) => scope.references);
    for (const reference of references) this.#references.set(reference.identifier, reference);
    this.variables = scopes.flatMap((scope) => scope.variables);
    this.free = references.filter(({ resolved }) => !resolved);
  }

  get root(): ParsedScript['tree'] {
    return this.#parsed.tree;
  }

  placeOf(node: AnyNode): Place {
    return this.#parsed.placeOf(node.start);
  }

  sourceOf(node: AnyNode): string {
    return this.#parsed.text.slice(node.start, node.end);
  }

  parentOf(node: AnyNode | undefined): AnyNode | undefined {
    return node && this.#parents.get(node);
  }

  /** Whether `test` holds for some node above this one, given that node and its child on the way up. */
  isWithin(node: AnyNode, test: (parent: AnyNode, child: AnyNode) => boolean): boolean {
    const parent = this.parentOf(node);
    return parent !== undefined && (test(parent, node) || this.isWithin(parent, test));
  }

  functionAround(node: AnyNode): AnyNode {
    const parent = this.parentOf(node) as AnyNode;
    return isFunction(parent) ? parent : this.functionAround(parent);
  }

  variableOf(node: AnyNode | undefined): Variable | undefined {
    return (node && this.#references.get(node)?.resolved) ?? undefined;
  }

  /** The variable that a declaration's name introduces. */
  declaredBy(name: AnyNode | null | undefined): Variable | undefined {
    return this.variableOf(name ?? undefined) ?? this.variables.find(({ defs }) => defs[0]?.name === name);
  }

  parameter(index: number): Variable | undefined {
    return this.declaredBy(this.root.params[index]);
  }

  /** The name, if it is one that the script leaves to the engine. A local variable may shadow any of those. */
  freeName(node: AnyNode | undefined): string | undefined {
    return node && this.#references.get(node)?.resolved === null ? (node as Identifier).name : undefined;
  }

  /** The call, function or global that this node calls. */
  calledName(node: AnyNode | undefined): string | undefined {
    return node?.type === 'CallExpression' ? this.freeName(node.callee) : undefined;
  }
}
