import type { ValueClass } from './value-class.js';

const { isSafeInteger } = Number;

export const number: ValueClass = {
  properties: ['min', 'max', 'clamp'],
  widget: 'number',
  whole: true,
  empty: () => 0,
  parse(literal) {
    const written = literal.text();
    if (written === '') return 0;
    if (/^[+-]?\d+$/.test(written)) return Number(written);
    if (/^[+-]?\d+[.,]\d/.test(written)) {
      literal.fail(`"${written}" is not a whole number; write digits only, or use the class decimal`);
    }
    return literal.declaredObject('a whole number');
  },
  // Adding 0 turns -0 into 0, as storage would.
  checker: (_spec, reject) => (value) =>
    isSafeInteger(value) ? (value as number) + 0 : reject('a whole number', value),
};
