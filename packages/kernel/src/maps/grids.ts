import { describeValue, isCell } from '@drudge/classes';
import { type Cell, type GridValue, type JsonObject, type Legend, VOID } from '@drudge/protocol';
import { ask } from '../host.js';
import { GRID_HANDLES, type GridEdit, type GridHandle, type MapQuestions } from '../map-contract.js';
import { attributeOfType } from '../objects/access.js';
import type { LinkedAttribute } from '../objects/attributes.js';
import { type LiveObject, live, locate } from '../objects/table.js';
import { log, logState, PUT } from '../objects/undo-log.js';
import { hasHooks } from '../objects/writer.js';
import { countWrite } from '../run.js';

/** Changed cells are kept beside the compressed map until there are this many. */
const LOOSE_CELLS = 200;

export function askMap<Q extends keyof MapQuestions>(
  question: Q,
  ...args: Parameters<MapQuestions[Q]>
): ReturnType<MapQuestions[Q]> {
  return ask('map', [question, ...args]) as ReturnType<MapQuestions[Q]>;
}

/** An attribute of the class grid, on one object. */
export interface GridSlot {
  readonly object: LiveObject;
  readonly attribute: LinkedAttribute;
  readonly legend: Legend;
  readonly value: GridValue | null;
}

export type FilledGrid = GridSlot & { readonly value: GridValue };

/** From an object's id, which means its first grid, or from `[id, attribute]`. */
export function slotOf(given: unknown): GridSlot {
  const pair = Array.isArray(given);
  const object = live(locate(pair ? given[0] : given));
  const attribute = pair ? attributeOfType(object.$type, given[1]) : object.$type.grid;
  const legend = attribute?.schema.spec?.legend;
  if (!attribute || !legend)
    throw new TypeError(`${pair ? `"${given[1]}" is not a` : `the type ${object.$type.key} has no`} grid`);
  return { object, attribute, legend, value: object[attribute.schema.key] as GridValue | null };
}

export function gridOf(given: unknown): FilledGrid {
  const slot = slotOf(given);
  if (slot.value) return slot as FilledGrid;
  throw new Error(`the grid "${slot.attribute.schema.key}" of object ${slot.object.$id} is empty`);
}

/** From `{ x, y }`, or from the id of an object that stores those. */
export function cellOf(place: unknown): Cell {
  const cell = typeof place === 'number' ? live(locate(place)) : place;
  if (isCell(cell) && Math.abs(cell.x) + Math.abs(cell.y) < 1e6) return { x: cell.x, y: cell.y };
  throw new TypeError(
    `expected { x, y } with whole numbers, or the id of an object that stores those, not ${describeValue(place)}`,
  );
}

/** -1 if it is off the map. */
export function indexOf({ width, height }: GridValue, { x, y }: Cell): number {
  return x >= 0 && y >= 0 && x < width && y < height ? y * width + x : -1;
}

/** What the host holds under each handle, least recently used first. An undo may change any grid, so they last until the log is cut. */
let sent: { handle: number; value: GridValue; legend: Legend }[] = [];
let sentIn = -1;

export function handleOf({ object, attribute, legend, value }: FilledGrid): GridHandle {
  if (sentIn !== logState.generation) sent = [];
  sentIn = logState.generation;
  const at = sent.findIndex((held) => held.value === value && held.legend === legend);
  const [old] = at >= 0 || sent.length === GRID_HANDLES ? sent.splice(Math.max(at, 0), 1) : [];
  const handle = old?.handle ?? sent.length;
  sent.push({ handle, value, legend });
  return at >= 0 ? handle : [handle, object.$type.key, attribute.schema.key, value];
}

const unpacked = new WeakMap<GridValue, string>();

export function glyphOf(value: GridValue, index: number): string {
  if (index < 0) return VOID;
  if (!unpacked.has(value)) unpacked.set(value, askMap('unpack', value.tiles));
  return value[index] ?? ((unpacked.get(value) as string)[index] as string);
}

/** A few cells are changed in place, and are journalled alone. */
export function editGrid({ object, attribute, value }: GridSlot, edit: GridEdit): void {
  countWrite();
  const { key, shared } = attribute.schema;
  if ('whole' in edit || !value) return void attribute.set.call(object, (edit as { whole: GridValue }).whole);
  if (edit.cells.length === 0) return;
  const isOwn = !shared || Object.hasOwn(object, key);
  if (!isOwn || hasHooks(attribute.schema) || Object.keys(value).length + edit.cells.length > LOOSE_CELLS)
    return void attribute.set.call(object, { ...value, ...Object.fromEntries(edit.cells) });
  for (const [index, glyph] of edit.cells) {
    log.push(object, key, [`${index}`, glyph, (value as JsonObject)[index]], PUT);
    value[index] = glyph;
  }
  sentIn = -1;
}
