// What a player has typed into an action's field, and the value that it stands for.
import type { Choice, Field, Json } from '@drudge/client';

/** An item of an array or a map. Only a map's has a `key`. */
export interface Row {
  readonly id: number;
  readonly key: string;
  readonly draft: Draft;
}

/** A picked value is held as its JSON, and a number as it was typed. */
export type Draft = string | boolean | Row[];
export type Widget = 'pick' | 'rows' | 'tick' | 'number' | 'image' | 'text';

let rowsMade = 0;

export function widgetOf({ class: kind, choices }: Field): Widget {
  // A collection's choices are either whole collections, or the options for each item.
  if (kind === 'array' || kind === 'map')
    return choices?.every(({ value }) => typeof value === 'object') ? 'pick' : 'rows';
  if (choices || kind === 'object') return 'pick';
  if (kind === 'sprite') return 'image';
  if (kind === 'boolean') return 'tick';
  return kind === 'number' || kind === 'decimal' ? 'number' : 'text';
}

export function itemOf({ name, title, of = 'text', choices }: Field): Field {
  return { name, title, class: of, choices };
}

export function newRow(field: Field, key = '', value?: Json): Row {
  return { id: ++rowsMade, key, draft: draftOf(itemOf(field), value) };
}

export function optionOf({ value }: Pick<Choice, 'value'>): string {
  return JSON.stringify(value);
}

export function draftOf(field: Field, value: Json | undefined): Draft {
  switch (widgetOf(field)) {
    case 'pick':
      return value === undefined ? '' : optionOf({ value });
    case 'rows':
      return Object.entries(value ?? {}).map(([key, item]) => newRow(field, key, item));
    case 'image':
      return (value as { sprite: string } | null | undefined)?.sprite ?? '';
    case 'tick':
      return value === true;
    default:
      return `${value ?? ''}`;
  }
}

export function draftValue(field: Field, draft: Draft): Json {
  if (typeof draft === 'boolean') return draft;
  if (typeof draft === 'string') {
    const widget = widgetOf(field);
    if (widget === 'pick') return JSON.parse(draft);
    return widget === 'number' ? Number(draft) : draft;
  }
  const item = itemOf(field);
  if (field.class === 'array') return draft.map((row) => draftValue(item, row.draft));
  const repeated = draft.find((row, index) => draft.findIndex(({ key }) => key === row.key) < index);
  if (repeated) throw new Error(`${field.title} has “${repeated.key}” twice.`);
  return Object.fromEntries(draft.map((row) => [row.key, draftValue(item, row.draft)]));
}
