// What the admin reads and sends to edit a ruleset.
import type { Problem } from './errors.js';
import type { Json, JsonObject } from './json.js';
import type { Consequence } from './rule-change.js';

/**
 * The names of the elements that lead to a declaration: `['ruleset']`, `['functions', 'roll']`, `['types', 'lamp']`,
 * `['types', 'lamp', 'attributes', 'fuel']` or `['types', 'lamp', 'actions', 'fill', 'inputs', 'amount']`.
 */
export type RulePath = readonly string[];

export type DeclarationKind = 'ruleset' | 'type' | 'attribute' | 'action' | 'input' | 'method' | 'function' | 'class';

const KINDS: ReadonlyMap<string, DeclarationKind> = new Map([
  ['ruleset', 'ruleset'],
  ['types/*', 'type'],
  ['types/*/attributes/*', 'attribute'],
  ['types/*/actions/*', 'action'],
  ['types/*/actions/*/inputs/*', 'input'],
  ['types/*/methods/*', 'method'],
  ['functions/*', 'function'],
  ['classes/*', 'class'],
]);

export function kindAt(path: RulePath): DeclarationKind | undefined {
  return KINDS.get(path.map((name, index) => (index % 2 === 0 ? name : '*')).join('/'));
}

export interface PropertyEdit {
  readonly op: 'add' | 'change';
  readonly path: RulePath;
  /** `parents`, `options` and `uses` are lists; `default` and `shared` are values; the rest is text. */
  readonly set?: JsonObject;
  /** Properties to take out, so that what is inherited applies. */
  readonly reset?: readonly string[];
  /** The own properties as the editor saw them. If an edited one differs by now, the edit is a conflict. */
  readonly seen?: JsonObject;
}

export type RuleEdit =
  | PropertyEdit
  | { readonly op: 'rename'; readonly path: RulePath; readonly to: string }
  /** Takes out what the ruleset's own files say there. For an override, that is a reset. */
  | { readonly op: 'delete'; readonly path: RulePath };

export interface DeclarationSummary {
  readonly key: string;
  readonly name?: string;
  readonly shortdesc?: string;
  readonly origin: 'own' | 'inherited' | 'overridden';
  /** The type or used ruleset that it is inherited from, or overrides. */
  readonly from?: string;
  /** A few words on what it is, such as `number` or `every 30 s`. */
  readonly detail?: string;
}

export interface Declaration extends DeclarationSummary {
  readonly path: RulePath;
  /** What the ruleset's own files say here. */
  readonly own: JsonObject;
  /** What applies where they say nothing. */
  readonly inherited: Readonly<Record<string, { readonly value: Json; readonly from: string }>>;
  /** A type's attributes, actions and methods, or an action's inputs. */
  readonly members: Readonly<Record<string, readonly DeclarationSummary[]>>;
  readonly file?: string;
}

export interface RulesOverview {
  readonly version: number;
  readonly types: readonly (DeclarationSummary & { readonly parents: readonly string[] })[];
  readonly functions: readonly DeclarationSummary[];
  readonly classes: readonly (DeclarationSummary & { readonly base: string })[];
  readonly objects: readonly { readonly key: string; readonly type: string }[];
  /** Every name that some type has. */
  readonly attributes: readonly string[];
  readonly methods: readonly string[];
  readonly bundled: readonly string[];
}

/** Where a place in a file is in the admin's forms. */
export interface FormPlace {
  readonly path: RulePath;
  readonly property?: string;
  /** Within the script as the editor shows it. */
  readonly inScript?: { readonly line: number; readonly column: number };
}

export interface PlacedProblem extends Problem {
  readonly place?: FormPlace;
  /** Set if the rules cannot run with it. */
  readonly blocks: boolean;
}

export interface FileDiff {
  readonly path: string;
  /** The lines of each hunk start with a space, `+` or `-`. */
  readonly hunks: readonly { readonly line: number; readonly lines: readonly string[] }[];
}

/** What an edit would do. */
export interface EditPreview {
  /** Of the rules that it was tried on. */
  readonly version: number;
  readonly diffs: readonly FileDiff[];
  readonly consequences: readonly Consequence[];
  /** Those that the edit would bring. */
  readonly problems: readonly PlacedProblem[];
}
