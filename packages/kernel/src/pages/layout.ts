import { checkJson, describeValue, isPlainObject } from '@drudge/classes';
import type { PanelHead, Stat } from '@drudge/protocol';
import type { LayoutPanel } from '../contract.js';
import { ask } from '../host.js';
import { checkAsset } from '../messages.js';
import { attributeOfType } from '../objects/access.js';
import { type GameObject, live, locate } from '../objects/table.js';
import { boundOf } from '../objects/writer.js';
import { drawPart } from './parts.js';
import { nameOf, readIfPresent, shownValue, spriteOf } from './titles.js';

const PANEL_KEYS = ['title', 'area', 'text', 'sprite', 'objects', 'actions', 'stats'];
const { isInteger } = Number;

/** The player's panels, with their objects as ids. */
export function drawLayout(player: GameObject): LayoutPanel[] {
  return (
    (player.$type?.attributes.view && drawPart(player, 'view', authoredLayout, undefined)) || defaultLayout(player)
  );
}

function reject(wanted: string, value: unknown): never {
  throw new TypeError(`expected ${wanted}, not ${describeValue(value)}`);
}

/** Falsy items are skipped, so that a view can say `hurt && 'wounds'`. */
function listOf(value: unknown, what: string): unknown[] {
  if (value === undefined || value === null) return [];
  return Array.isArray(value) ? Array.from(value).filter(Boolean) : reject(`an array of ${what}`, value);
}

function idsIn(value: unknown): number[] {
  const ids = listOf(value, 'object ids');
  return ids.every(isInteger)
    ? (ids as number[])
    : reject(
        "an object's id",
        ids.find((id) => !isInteger(id)),
      );
}

function authoredLayout(player: GameObject): LayoutPanel[] {
  const view = readIfPresent(player, 'view');
  return listOf(view ?? reject('an array of panels', view), 'panels').map((panel) => {
    if (!isPlainObject(panel)) return reject('a panel', panel);
    const name = Object.keys(panel).find((key) => !PANEL_KEYS.includes(key));
    if (name !== undefined)
      throw new TypeError(`a panel has no "${name}"${ask('suggest', { name, among: PANEL_KEYS })}`);
    const area = panel.area ?? 'main';
    if (area !== 'main' && area !== 'side') return reject("the area 'main' or 'side'", area);
    const head: PanelHead = { title: `${panel.title ?? ''}`, area };
    if (panel.text || panel.text === 0) head.text = `${panel.text}`;
    if (panel.sprite) head.sprite = checkAsset('sprite', panel.sprite)?.sprite;
    if (panel.stats) head.stats = listOf(panel.stats, 'stats').map((stat) => drawStat(player, stat));
    const actions = panel.actions ? listOf(panel.actions, 'action names').map(String) : undefined;
    return { head, objects: idsIn(panel.objects), actions };
  });
}

function drawStat(player: GameObject, stat: unknown): Stat {
  const wanted = typeof stat === 'string' ? { attribute: stat } : stat;
  if (!isPlainObject(wanted)) return reject("an attribute's name or { object, attribute }", stat);
  const object = live(wanted.object === undefined ? player : locate(wanted.object));
  const { key, title, tooltip, spec, min, max } = attributeOfType(object.$type, wanted.attribute).schema;
  const value = checkJson(shownValue(object, key) ?? null, reject);
  const isBar = max !== undefined && typeof value === 'number' && spec?.class !== 'text';
  return isBar
    ? { title, tooltip, value, min: boundOf(object, min), max: boundOf(object, max) }
    : { title, tooltip, value };
}

function contentsOf(object: GameObject): number[] {
  return idsIn(readIfPresent(object, 'contents'));
}

function textIn(object: GameObject, name: string): string | undefined {
  const value = readIfPresent(object, name);
  return value ? `${value}` : undefined;
}

function defaultLayout(player: GameObject): LayoutPanel[] {
  const place = locate(drawPart(player, 'location', readIfPresent, 'location') ?? 0);
  const head: PanelHead = { title: drawPart(place, 'name', nameOf, undefined) || 'Nowhere', area: 'main' };
  if (place.$type?.attributes.description) head.text = drawPart(place, 'description', textIn, 'description');
  if (place.$type?.attributes.sprite) head.sprite = drawPart(place, 'sprite', spriteOf, undefined);
  return [
    { head, objects: place.$type ? [place.$id] : [] },
    {
      head: { title: 'Here', area: 'main' },
      objects: drawPart(place, 'contents', contentsOf, undefined) ?? [],
      sighted: true,
    },
    { head: { title: 'Carrying', area: 'side' }, objects: drawPart(player, 'contents', contentsOf, undefined) ?? [] },
  ];
}
