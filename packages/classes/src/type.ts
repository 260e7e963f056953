import type { ValueClass } from './value-class.js';

export const type: ValueClass = {
  properties: ['of'],
  widget: 'type',
  empty: () => '',
  parse: (literal) => literal.text(),
  checker:
    ({ of }, reject, world) =>
    (value) => {
      if (value === '') return value;
      if (typeof value !== 'string' || !world.hasType(value)) return reject('the name of a type', value);
      return of === undefined || world.isA(value, of) ? value : reject(`${of} or one of its subtypes`, value);
    },
};
