import { checkJson } from './json.js';
import type { ValueClass } from './value-class.js';

/** How gzip's first bytes come out in base64. */
const COMPRESSED = /^H4sI[A-Za-z\d+/=\s]*$/;

/** A script may give the rows, as an array of texts, or the value of another grid. */
export const grid: ValueClass = {
  properties: ['legend'],
  widget: 'grid',
  compound: true,
  empty: () => null,
  parse(literal) {
    const written = literal.text().trim();
    if (written === '') return null;
    return COMPRESSED.test(written)
      ? { tiles: written.replace(/\s/g, '') }
      : written.split('\n').map((row) => row.trim());
  },
  checker:
    ({ legend = {} }, reject, world) =>
    (value) => {
      if (value === null) return null;
      const packed = world.packGrid(checkJson(value, reject), legend);
      return 'wanted' in packed ? reject(packed.wanted, packed.found, packed.row) : packed;
    },
};
