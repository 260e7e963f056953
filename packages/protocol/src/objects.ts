// What the admin's pages for objects and the server say to each other.
import type { Frame } from './errors.js';
import type { Json, JsonObject } from './json.js';

/** The most objects that one request looks at, lists or changes. */
export const MAX_OBJECTS_AT_ONCE = 5000;
export const MAX_COUNT = 1000;
export const MAX_UPLOAD_MEGABYTES = 10;

export interface ObjectType {
  readonly key: string;
  readonly title: string;
  readonly shortdesc?: string;
  readonly lineage: readonly string[];
  /** Its objects, without its subtypes'. Counting stops at `MAX_COUNT`. */
  readonly count: number;
}

/** An attribute, as a form needs it. */
export interface ObjectField<Spec> {
  readonly key: string;
  readonly title: string;
  readonly shortdesc?: string;
  readonly longdesc?: string;
  /** Absent if it is figured. */
  readonly spec?: Spec;
  /** The type's `default` or `shared` value. */
  readonly initial?: Json;
  readonly shared: boolean;
  /** Set if a script that needs no arguments gives what play sees. */
  readonly figured: boolean;
  /** The furthest ancestor that has it. */
  readonly from: string;
}

export interface ObjectLabel {
  readonly id: number;
  readonly type: string;
  readonly title: string;
  readonly sprite?: string;
  /** Its key in the ruleset's `<objects>`. */
  readonly key?: string;
}

export const FILTER_TESTS = [
  'is',
  'is_not',
  'at_least',
  'at_most',
  'starts_with',
  'contains',
  'empty',
  'not_empty',
] as const;

export interface ObjectFilter {
  readonly attribute: string;
  readonly test: (typeof FILTER_TESTS)[number];
  readonly value?: string | number | boolean;
}

/** A place in a list: what it is sorted by, then the id. */
export type ListPlace = [key: string | number, id: number];

export interface ObjectQuery {
  /** With its subtypes. */
  readonly type?: string;
  /** Text, an id or a key. */
  readonly search?: string;
  /** Only the objects that have keys in the ruleset. */
  readonly declared?: boolean;
  readonly filters?: readonly ObjectFilter[];
  readonly sort?: string;
  readonly descending?: boolean;
  /** The stored attributes to give for each row. */
  readonly columns?: readonly string[];
  /** An attribute that says what holds an object. Each row then says whether it `holds` any. */
  readonly tree?: string;
  readonly after?: ListPlace;
  readonly limit?: number;
}

export interface ObjectRow extends ObjectLabel {
  /** Long text is cut short, and an array or map is given as its length. */
  readonly values: JsonObject;
  readonly holds?: boolean;
}

export interface ObjectList {
  readonly rows: readonly ObjectRow[];
  /** Pass it as `after` for more. It may come with few rows or none, where the search has further to look. */
  readonly next?: ListPlace;
  /** Absent where there were too many to count. */
  readonly total?: number;
  /** Set where there were so many objects that `search` matched only the start of names. */
  readonly startOnly?: boolean;
}

export type Readings = Record<string, { readonly value: Json } | { readonly error: string }>;

export interface ObjectDetail extends ObjectLabel {
  readonly player: boolean;
  /** Every stored attribute, beneath any `get`. */
  readonly values: JsonObject;
  /** Those that are read from the type's `shared` value. */
  readonly inherited: readonly string[];
  readonly readings: Readings;
}

export interface Referrers {
  readonly rows: readonly (ObjectLabel & { readonly attributes: readonly string[] })[];
  readonly next?: number;
  /** The types whose `default` or `shared` value names the object. */
  readonly types: readonly { readonly type: string; readonly attribute: string }[];
}

export interface FieldChange {
  readonly attribute: string;
  /** Without it, the attribute goes back to the type's value. */
  readonly value?: Json;
  /** The value that the change was made on. Anything else in the world is a clash. */
  readonly was?: Json;
}

/** Changes to the objects in `ids`, or the values of a new object of the type `create`. */
export interface ObjectEdit {
  readonly create?: string;
  readonly ids?: readonly number[];
  readonly changes: readonly FieldChange[];
}

export interface EditRefusal {
  readonly message: string;
  readonly object?: number;
  readonly attribute?: string;
  /** For a clash, the value that is there now. */
  readonly current?: Json;
  readonly frames?: readonly Frame[];
}

export interface EditOutcome {
  readonly ids: readonly number[];
  /** If there is any, nothing was changed. */
  readonly refusals: readonly EditRefusal[];
  /** For a preview, the figured values that the first object would have. */
  readonly readings?: Readings;
}

/** An object's values, for a copy or for the ruleset. */
export interface CarriedValues {
  readonly type: string;
  readonly values: JsonObject;
  readonly leftOut: readonly { readonly attribute: string; readonly reason: string }[];
}
