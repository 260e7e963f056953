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
    ({ of }, reject, { typeOf, fits }) =>
    (value) => {
      if (value === 0) return 0;
      if (typeof value === 'number' && (of ? fits(value, of) : typeOf(value))) return value;
      const type = typeof value === 'number' && typeOf(value);
      return reject(
        type ? `an object of type ${of} rather than ${type}` : 'the id of an object that exists, or 0',
        value,
      );
    },
};
