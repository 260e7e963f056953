import type { Cell } from '@drudge/protocol';
import type { ValueClass } from './value-class.js';

export function isCell(value: unknown): value is Cell {
  return Number.isInteger((value as Cell | undefined)?.x) && Number.isInteger((value as Cell).y);
}

/** A place on a grid. Its bounds are for inputs, where they are steps from the player. */
export const cell: ValueClass = {
  properties: ['min', 'max'],
  widget: 'cell',
  compound: true,
  boundless: true,
  empty: () => null,
  parse(literal) {
    const written = literal.text();
    const [, x, y] = /^(\d+)\s*,\s*(\d+)$/.exec(written) ?? [];
    if (written !== '' && !x) literal.fail(`"${written}" is not a cell; write its column and row, such as 3,12`);
    return x ? { x: Number(x), y: Number(y) } : null;
  },
  checker: (_spec, reject) => (value) => {
    if (value === null) return null;
    return isCell(value) ? { x: value.x + 0, y: value.y + 0 } : reject('a cell, { x, y }', value);
  },
};
