// The part of eslint-scope that the checker uses, in terms of acorn's nodes.
declare module 'eslint-scope' {
  import type { AnyNode, Identifier } from 'acorn';

  export interface Reference {
    readonly identifier: Identifier;
    readonly resolved: Variable | null;
    /** Set for the write that a declaration makes. */
    readonly init?: boolean;
    isRead(): boolean;
    isWrite(): boolean;
  }

  export interface Definition {
    readonly type: 'Variable' | 'Parameter' | 'FunctionName' | 'ClassName' | 'CatchClause';
    readonly name: Identifier;
    readonly node: AnyNode;
    readonly parent?: AnyNode | null;
  }

  export interface Variable {
    readonly name: string;
    readonly defs: readonly Definition[];
    readonly references: readonly Reference[];
  }

  export interface Scope {
    readonly variables: readonly Variable[];
    readonly references: readonly Reference[];
  }

  export function analyze(tree: AnyNode, options: object): { readonly scopes: readonly Scope[] };
}
