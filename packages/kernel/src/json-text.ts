// QuickJS's JSON.stringify costs four times what a template does for each value, so hot paths write their own JSON.
const { stringify } = JSON;

/** Something that a template turns into the JSON of a stored value. */
export function jsonOf(value: unknown): unknown {
  return typeof value === 'number' || typeof value === 'boolean' ? value : stringify(value);
}

const TEXTS_KEPT = 5000;
const LONGEST_KEPT = 100;
/** Every page shows the same few names. */
const escapes = new Map<string, string>();

/** Text as it stands between the quotes of a JSON string. */
export function escaped(text: string): string {
  const known = escapes.get(text);
  if (known !== undefined) return known;
  const quoted = stringify(text);
  const inner = quoted.length === text.length + 2 ? text : quoted.slice(1, -1);
  if (escapes.size >= TEXTS_KEPT) escapes.clear();
  if (text.length <= LONGEST_KEPT) escapes.set(text, inner);
  return inner;
}

/** A further field of an object, with its comma; nothing if the value is undefined. */
export function field(name: string, value: unknown): string {
  if (value === undefined) return '';
  return typeof value === 'string' ? `,"${name}":"${escaped(value)}"` : `,"${name}":${stringify(value)}`;
}
