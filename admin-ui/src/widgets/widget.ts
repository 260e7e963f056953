import type { ValueSpec } from '@drudge/classes';
import type { Json } from '@drudge/protocol';

export interface WidgetProps {
  readonly world: string;
  readonly spec: ValueSpec;
  readonly value: Json;
  /** A number that is only half typed is given as text. */
  onChange(value: Json): void;
  /** What a screen reader calls it. No label is drawn. */
  readonly label?: string;
  /** Objects are given by their keys in the ruleset, and only those that have one are offered. */
  readonly byKey?: boolean;
  /** The object and attribute that hold the value, if the object exists. */
  readonly holder?: { readonly id: number; readonly attribute: string };
}
