import type { ValueClass } from './value-class.js';

export const DECIMAL_PATTERN = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

export const decimal: ValueClass = {
  properties: ['min', 'max', 'clamp'],
  widget: 'number',
  empty: () => 0,
  parse(literal) {
    const written = literal.text();
    if (written !== '' && !DECIMAL_PATTERN.test(written)) literal.fail(`"${written}" is not a number such as 1234.5`);
    return Number(written);
  },
  checker: (_spec, reject) => (value) =>
    Number.isFinite(value) ? (value as number) + 0 : reject('a finite number', value),
};
