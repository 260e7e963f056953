import type { ValueClass } from './value-class.js';

export const object: ValueClass = {
  properties: ['of'],
  widget: 'object',
  empty: () => 0,
  parse(literal) {
    const written = literal.text();
    return /^\d*$/.test(written) ? Number(written) : literal.declaredObject('an id');
  },
  checker:
    ({ of }, reject, { typeOf, isA }) =>
    (value) => {
      if (value === 0) return 0;
      const type = typeof value === 'number' ? typeOf(value) : undefined;
      if (type === undefined) return reject('the id of an object that exists, or 0', value);
      if (of !== undefined && !isA(type, of)) return reject(`an object of type ${of} rather than ${type}`, value);
      return value as number;
    },
};
