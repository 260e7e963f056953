import { CLASSES, type ClassName, isClassName } from '@drudge/classes';
import type { Json } from '@drudge/protocol';
import type { RulesOverview } from '@drudge/protocol/rule-edit';

export const CLASS_MEANINGS: Readonly<Record<ClassName | 'figured', string>> = {
  text: 'words',
  number: 'a whole number',
  decimal: 'a number with a fraction',
  boolean: 'yes or no',
  choice: 'one of a list of options',
  object: 'another object',
  type: 'a type',
  array: 'a list of values',
  map: 'values by name',
  sprite: 'a picture',
  sound: 'a sound',
  grid: 'a map of tiles',
  cell: 'a place on a map',
  figured: 'worked out by a script, not stored',
};

const BY_CLASS = ['of', 'options', 'min', 'max', 'clamp', 'legend'];
const STORED_ONLY = ['default', 'shared', 'verify', 'set', 'changed', 'migrate', 'of', 'options', 'clamp', 'legend'];

/** The built-in class that a class rests on. */
export function baseOf(name: Json | undefined, rules: RulesOverview): string {
  const declared = rules.classes.find(({ key }) => key === name);
  return declared ? baseOf(declared.base, rules) : String(name);
}

/** Whether a property means anything with this built-in class. */
export function appliesTo(base: string, property: string): boolean {
  if (base === 'figured') return !STORED_ONLY.includes(property);
  return !isClassName(base) || !BY_CLASS.includes(property) || CLASSES[base].properties.includes(property as 'of');
}
