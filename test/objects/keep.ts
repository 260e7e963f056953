import { readFileSync } from 'node:fs';
import { sharedAdmin } from '../support/admin.js';

export const KEEP = readFileSync(new URL('keep.xml', import.meta.url), 'utf8');
export const HALL = 1;
export const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);

export function sharedKeep() {
  const served = sharedAdmin({ 'w.xml': KEEP });
  return {
    served,
    create: (type: string, values = {}) => served.eval(`return rpg_create('${type}', ${JSON.stringify(values)});`),
    get: (id: number, attribute: string) => served.eval(`return rpg_get(${id}, '${attribute}');`),
  };
}
