import { checkJson, describeValue, isPlainObject } from '@drudge/classes';
import type { PanelHead, Stat } from '@drudge/protocol';
import { PANEL_KEYS } from '../contract.js';
import { ask } from '../host.js';
import { field } from '../json-text.js';
import { drawMap } from '../maps/sight.js';
import { checkAsset } from '../messages.js';
import { attributeOfType } from '../objects/access.js';
import { type GameObject, live, locate } from '../objects/table.js';
import { boundOf } from '../objects/writer.js';
import { drawPart } from './parts.js';
import { unwatched } from './reads.js';
import { nameOf, readIfPresent, shownValue, spriteOf, textIn } from './titles.js';

const { isInteger } = Number;
const NO_OBJECTS = '"objects":[]';

/** The player's panels, with their objects as ids, as the JSON of `LayoutPanel`s. */
export function drawLayout(player: GameObject): string {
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
  if (!Array.isArray(value)) return reject(`an array of ${what}`, value);
  const items: unknown[] = [];
  for (let i = 0; i < value.length; i++) if (value[i]) items[items.length] = value[i];
  return items;
}

/** With commas between. */
function idsIn(value: unknown): string {
  const ids = listOf(value, 'object ids');
  for (let i = 0; i < ids.length; i++) if (!isInteger(ids[i])) reject("an object's id", ids[i]);
  return ids.join();
}

function authoredLayout(player: GameObject): string {
  const view = readIfPresent(player, 'view');
  const panels = listOf(view ?? reject('an array of panels', view), 'panels').map((panel) => {
    if (!isPlainObject(panel)) return reject('a panel', panel);
    const name = Object.keys(panel).find((key) => !PANEL_KEYS.includes(key));
    if (name !== undefined)
      throw new TypeError(`a panel has no "${name}"${ask('suggest', { name, among: PANEL_KEYS })}`);
    const area = panel.area ?? 'main';
    if (area !== 'main' && area !== 'side') return reject("the area 'main' or 'side'", area);
    const head: PanelHead = { title: `${panel.title ?? ''}`, area };
    if (panel.text || panel.text === 0) head.text = `${panel.text}`;
    if (panel.until)
      head.until = Number.isFinite(panel.until) ? (panel.until as number) : reject('a time for until', panel.until);
    if (panel.sprite) head.sprite = checkAsset('sprite', panel.sprite)?.sprite;
    if (panel.backdrop) head.backdrop = checkAsset('sprite', panel.backdrop)?.sprite;
    if (panel.music) head.music = checkAsset('sound', panel.music)?.sound;
    if (panel.stats)
      head.stats = listOf(panel.stats, 'stats')
        .filter((stat) => (stat as { object?: unknown }).object !== 0)
        .map((stat) => drawStat(player, stat));
    const actions = panel.actions ? listOf(panel.actions, 'action names').map(String) : undefined;
    if (panel.contents && panel.objects) throw new TypeError('a panel takes objects or contents, not both');
    const objects = panel.contents
      ? `${contentsOf(live(locate(panel.contents)))},"sighted":true`
      : `"objects":[${idsIn(panel.objects)}]`;
    return `{"head":${JSON.stringify(head)},${objects}${field('actions', actions)}${panel.grid ? field('map', drawMap(panel.grid)) : ''}}`;
  });
  return `[${panels.join()}]`;
}

function drawStat(player: GameObject, stat: unknown): Stat {
  const wanted = typeof stat === 'string' ? { attribute: stat } : stat;
  if (!isPlainObject(wanted)) return reject("an attribute's name or { object, attribute }", stat);
  const object = live(wanted.object === undefined ? player : locate(wanted.object));
  const { key, title, tooltip, spec, min, max } = attributeOfType(object.$type, wanted.attribute).schema;
  const value = checkJson(shownValue(object, key) ?? null, reject);
  const isBar = max !== undefined && typeof value === 'number' && spec?.class !== 'text';
  const sprite = wanted.sprite ? checkAsset('sprite', wanted.sprite)?.sprite : undefined;
  const shown = { title, tooltip, sprite, value };
  return isBar ? { ...shown, min: boundOf(object, min), max: boundOf(object, max) } : shown;
}

/** The fields of a `LayoutPanel` for what an object holds. */
function contentsOf(object: GameObject): string {
  const schema = object.$type?.attributes.contents?.schema;
  const isPlain =
    schema?.spec?.class === 'array' &&
    schema.spec.item?.class === 'object' &&
    schema.get.length === 0 &&
    !schema.shared;
  if (!isPlain) return `"objects":[${idsIn(readIfPresent(object, 'contents'))}]`;
  return `"objects":[${(unwatched(object).contents as number[]).join()}],"follows":${object.$id}`;
}

function defaultLayout(player: GameObject): string {
  const place = locate(drawPart(player, 'location', readIfPresent, 'location') ?? 0);
  const attributes = place.$type?.attributes;
  const title = JSON.stringify(drawPart(place, 'name', nameOf, undefined) || 'Nowhere');
  const text = field('text', attributes?.description && drawPart(place, 'description', textIn, 'description'));
  const sprite = field('sprite', attributes?.sprite && drawPart(place, 'sprite', spriteOf, undefined));
  const here = drawPart(place, 'contents', contentsOf, undefined) ?? NO_OBJECTS;
  const carried = drawPart(player, 'contents', contentsOf, undefined) ?? NO_OBJECTS;
  const panels = [
    `{"head":{"title":${title},"area":"main"${text}${sprite}},"objects":[${attributes ? place.$id : ''}]}`,
    `{"head":{"title":"Here","area":"main"},${here},"sighted":true}`,
    `{"head":{"title":"Carrying","area":"side"},${carried}}`,
  ];
  return `[${panels.join()}]`;
}
