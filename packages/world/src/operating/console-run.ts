import type { Change, Effects } from '@drudge/kernel';
import type { Json, JsonObject } from '@drudge/protocol';
import type { ConsoleRun, Rows } from '@drudge/protocol/operating';

const ROWS_LISTED = 200;
const CHARACTERS_SHOWN = 200;

function show(value: Json): string {
  const text = JSON.stringify(value);
  return text.length > CHARACTERS_SHOWN ? `${text.slice(0, CHARACTERS_SHOWN)}…` : text;
}

function withoutBlanks(values: JsonObject): JsonObject {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value && JSON.stringify(value) !== '[]'));
}

function replacement(place: string, value: Json, was: Json | undefined): string {
  return `${place}: ${was === undefined ? '' : `${show(was)} → `}${show(value)}`;
}

function describeChange(change: Change): string {
  switch (change[0]) {
    case 'create':
      return `created ${change[2]} ${show(withoutBlanks(change[3]))}`;
    case 'destroy':
      return `destroyed ${change[2]}`;
    case 'set':
      return replacement(change[2], change[3], change[4]);
    case 'put':
      return replacement(`${change[2]}[${show(change[3])}]`, change[4], change[5]);
    case 'unset':
      return `${change[2]}: ${show(change[3])} → its type's value`;
    case 'append':
      return `${change[2]}: added ${show(change[3])}`;
    case 'remove':
      return `${change[2]}: removed ${show(change[4])}`;
    case 'delete':
      return `${change[2]}: removed ${show(change[3])}`;
  }
}

function firstRows<T, Row>(all: readonly T[], toRow: (item: T) => Row): Rows<Row> {
  return { rows: all.slice(0, ROWS_LISTED).map(toRow), total: all.length };
}

export function describeRun({ result, changes, messages }: Effects & { readonly result?: Json }): ConsoleRun {
  return {
    result,
    changes: firstRows(changes, (change) => ({ object: change[1], text: describeChange(change) })),
    messages: firstRows(messages, ([to, body]) => ({ to, ...body })),
  };
}
