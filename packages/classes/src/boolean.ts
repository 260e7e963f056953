import type { Literal, ValueClass } from './value-class.js';

export function parseBoolean(written: string, fail: Literal['fail']): boolean {
  if (/^(1|true|yes)$/i.test(written)) return true;
  if (/^(0|false|no)$/i.test(written)) return false;
  return fail(`"${written}" is not a boolean; write 1 or 0, true or false, yes or no`);
}

export const boolean: ValueClass = {
  properties: [],
  widget: 'switch',
  empty: () => false,
  parse: (literal) => parseBoolean(literal.text(), literal.fail),
  checker: (_spec, reject) => (value) => {
    if (typeof value === 'boolean') return value;
    return value === 0 || value === 1 ? value === 1 : reject('true or false', value);
  },
};
