import type { ValueClass } from './value-class.js';

export const MAX_TEXT_LENGTH = 1_000_000;

export const text: ValueClass = {
  properties: ['min', 'max'],
  widget: 'text',
  length: (value: string): number => Array.from(value).length,
  empty: () => '',
  parse: (literal) => literal.text(),
  checker: (_spec, reject) => (value) => {
    if (typeof value !== 'string') return reject('text', value);
    return value.length <= MAX_TEXT_LENGTH ? value : reject(`text of at most ${MAX_TEXT_LENGTH} characters`, value);
  },
};
