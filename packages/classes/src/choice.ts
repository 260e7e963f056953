import type { ValueClass } from './value-class.js';

export const choice: ValueClass = {
  properties: ['options'],
  widget: 'select',
  empty: (spec) => spec.options?.[0] ?? '',
  parse: (literal) => literal.text(),
  checker:
    ({ options = [] }, reject) =>
    (value) =>
      options.includes(value as string) ? (value as string) : reject(`one of ${options.join(', ')}`, value),
};
