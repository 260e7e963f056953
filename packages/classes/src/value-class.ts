import type { GridValue, Json, Legend } from '@drudge/protocol';

export type ClassName =
  | 'text'
  | 'number'
  | 'decimal'
  | 'boolean'
  | 'choice'
  | 'object'
  | 'type'
  | 'array'
  | 'map'
  | 'sprite'
  | 'sound'
  | 'grid'
  | 'cell';

/** A number, or the name of the attribute that holds one. */
export type Bound = number | string;

/** Everything that limits a value. */
export interface ValueSpec {
  readonly class: ClassName;
  /** The type that an `object` or `type` must be. */
  readonly of?: string;
  /** What an `array` or `map` holds. Without it, any JSON. */
  readonly item?: ValueSpec;
  readonly options?: readonly string[];
  readonly legend?: Legend;
  readonly min?: Bound;
  readonly max?: Bound;
  readonly clamp?: boolean;
}

/** A value as it is written in XML. */
export interface Literal {
  /** Throws if it holds elements. */
  text(): string;
  /** Throws if it holds text. */
  items(): readonly Literal[];
  hasItems(): boolean;
  readonly key: string | undefined;
  /** Throws an error at this place. */
  fail(message: string): never;
  /** The id of the declared object that the text names; throws if there is none. */
  declaredObject(expected: string): number;
}

/** What a check needs to know of the world. */
export interface WorldFacts {
  /** An object's type; undefined if there is no such object. */
  typeOf(id: number): string | undefined;
  /** Whether there is such an object, and it is of this type or a subtype. */
  fits(id: number, type: string): boolean;
  /** Checks and compresses a grid, which takes more than every place that checks values has. */
  packGrid(given: Json, legend: Legend): GridValue | BadGrid;
  hasType(type: string): boolean;
  isA(type: string, ancestor: string): boolean;
}

export type BadGrid = { wanted: string; found: Json; row?: number };

/** Throws, saying what was wanted instead of `value`; and in text of several lines, on which, from 0. */
export type Reject = (wanted: string, value: unknown, line?: number) => never;

/** Returns the value to store, which shares nothing with its argument. */
export type Check = (value: unknown) => Json;

export interface ValueClass {
  /** The properties that it takes beyond those of every attribute. */
  readonly properties: readonly ('min' | 'max' | 'clamp' | 'of' | 'options' | 'legend')[];
  /** The kind of form control that edits it. */
  readonly widget:
    | 'text'
    | 'number'
    | 'switch'
    | 'select'
    | 'object'
    | 'type'
    | 'list'
    | 'map'
    | 'file'
    | 'grid'
    | 'cell';
  /** Set if values are arrays or objects, which must be copied before a script sees them. */
  readonly compound?: true;
  /** Set if `min` and `max` say nothing of a value on its own. */
  readonly boundless?: true;
  /** Set if a clamped value must stay a whole number. */
  readonly whole?: true;
  /** Set if `min` and `max` bound the length rather than the value. */
  readonly length?: (value: never) => number;
  empty(spec: ValueSpec): Json;
  parse(literal: Literal, spec: ValueSpec): Json;
  checker(spec: ValueSpec, reject: Reject, world: WorldFacts): Check;
}
