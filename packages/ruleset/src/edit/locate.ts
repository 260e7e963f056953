import { type FormPlace, kindAt } from '@drudge/protocol/rule-edit';
import type { Ruleset } from '../model.js';
import { scriptOf } from '../xml/content.js';
import type { Element } from '../xml/element.js';
import { isScriptPosition } from '../xml/script-positions.js';
import { Outline } from './outline.js';
import { shownScript } from './script-layout.js';

interface Spot {
  readonly file: string;
  readonly line: number;
  /** Without one, a script on the line is preferred to whatever else is there. */
  readonly column?: number;
}

/** Below 0 if the offset comes before the spot. */
function compare({ file }: Element, offset: number, { line, column }: Spot): number {
  const position = file.position(offset);
  return position.line - line || (column === undefined ? 0 : position.column - column);
}

function inScript(at: Element, spot: Spot): FormPlace['inScript'] {
  const { code, placeOf } = scriptOf(at);
  const first = code.length - code.trimStart().length;
  let [low, high] = [first, code.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (compare(at, placeOf(middle).start, spot) < 0) low = middle + 1;
    else high = middle;
  }
  const before = code.slice(first, low).split(/\r\n?|\n/);
  const margin = before.length > 1 ? (shownScript(at).indent?.length ?? 0) : 0;
  return { line: before.length, column: Math.max(1, (before.at(-1) as string).length - margin + 1) };
}

function placeIn(at: Element, path: readonly string[], spot: Spot): FormPlace | undefined {
  const holds = at.file.name === spot.file && compare(at, at.start, spot) <= 0 && compare(at, at.end - 1, spot) >= 0;
  if (!holds) return undefined;
  const inner = at.children.flatMap((child) => placeIn(child, [...path, child.name], spot) ?? []);
  if (inner.length > 0) return inner.find((place) => place.inScript) ?? inner[0];
  if (kindAt(path)) return { path };
  if (!kindAt(path.slice(0, -1))) return undefined;
  const place = { path: path.slice(0, -1), property: at.name };
  return isScriptPosition(path) ? { ...place, inScript: inScript(at, spot) } : place;
}

/** The declaration and property at a place in a file. Objects and tests have no form, and give nothing. */
export function locate(ruleset: Ruleset, spot: Spot): FormPlace | undefined {
  const outline = Outline.of(ruleset);
  const inSections = (['types', 'functions', 'classes'] as const).flatMap((section) =>
    outline.declared[section].flatMap((at) => placeIn(at, [section, at.name], spot) ?? []),
  );
  const places = [...inSections, ...outline.at(['ruleset']).flatMap((at) => placeIn(at, ['ruleset'], spot) ?? [])];
  return places.find((place) => place.inScript) ?? places[0];
}
