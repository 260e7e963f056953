// QuickJS's JSON.stringify costs four times what a template does for each value, so hot paths write their own JSON.
const { stringify } = JSON;

/** Something that a template turns into the JSON of a stored value. */
export function jsonOf(value: unknown): unknown {
  return typeof value === 'number' ? value : stringify(value);
}

/** Text as it stands between the quotes of a JSON string. */
export function escaped(text: string): string {
  const quoted = stringify(text);
  return quoted.length === text.length + 2 ? text : quoted.slice(1, -1);
}

/** A further field of an object, with its comma; nothing if the value is undefined. */
export function field(name: string, value: unknown): string {
  return value === undefined ? '' : `,"${name}":${stringify(value)}`;
}
