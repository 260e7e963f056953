// The calls that a script has only while it is traced: they ask about a player's page, and follow its links.
import { describeValue, isPlainObject } from '@drudge/classes';
import type { Entry, JsonObject, Link } from '@drudge/protocol';
import { ACCOUNT, type LayoutPanel, NOT_ON_OFFER, ONLINE } from '../contract.js';
import { ask } from '../host.js';
import { escaped } from '../json-text.js';
import { notify } from '../objects/access.js';
import { create } from '../objects/lifecycle.js';
import { ids, type LiveObject, live, locate } from '../objects/table.js';
import { atomically } from '../objects/undo-log.js';
import { store } from '../objects/writer.js';
import { click as carryOut, type LinkedAction } from '../pages/actions.js';
import { drawEntry } from '../pages/entry.js';
import { drawLayout } from '../pages/layout.js';
import { drawPart } from '../pages/parts.js';
import { nameOf, readIfPresent } from '../pages/titles.js';
import { Refusal, requireWritable, run } from '../run.js';
import type { Joining } from '../tool-contract.js';
import { step, unrecorded } from './recorder.js';
import { label } from './wording.js';

function asPlayer<T>(player: number, act: () => T): T {
  const before = run.player;
  run.player = player;
  try {
    return act();
  } finally {
    run.player = before;
  }
}

function whileDrawing<T>(player: unknown, draw: (viewer: LiveObject) => T): T {
  const viewer = live(locate(player));
  const { writesLeft, readOnly } = run;
  run.writesLeft = -1;
  run.readOnly = 'a page';
  try {
    return asPlayer(viewer.$id, () => draw(viewer));
  } finally {
    run.writesLeft = writesLeft;
    run.readOnly = readOnly;
  }
}

const panelsOf = (viewer: LiveObject): LayoutPanel[] => JSON.parse(drawLayout(viewer));

function entriesOf(panels: readonly LayoutPanel[]): Entry[] {
  return panels.flatMap(({ objects, sighted, actions }) =>
    objects.flatMap((id) => JSON.parse(drawEntry(id, sighted ?? false, actions ?? null)) ?? []),
  );
}

/** The panels that show an object. The steps behind the page are recorded only where they keep it off. */
function panelsShowing(viewer: LiveObject, object: LiveObject): LayoutPanel[] {
  const maySee = (): unknown =>
    !object.$type.attributes.may_see ||
    drawPart(object, 'may_see', (it) => readIfPresent(it, 'may_see', [viewer.$id]), 0);
  let listed = false;
  const look = (): LayoutPanel[] => {
    const panels = panelsOf(viewer).filter(({ objects }) => objects.includes(object.$id));
    listed = panels.length > 0;
    return panels.filter(({ sighted }) => !sighted || maySee());
  };
  const panels = unrecorded(look);
  if (panels.length > 0) return panels;
  const text = (): string => `${label(object.$id)} on the page of ${label(viewer.$id)}`;
  return step('page', text, look, () => (listed ? 'absent, as may_see is not true' : 'absent, as no panel lists it'));
}

function actionOf({ $type: type }: LiveObject, name: unknown): LinkedAction {
  const action = type.actionsByKey.get(name as string);
  if (action) return action;
  const hint = ask('suggest', { name: String(name), among: [...type.actionsByKey.keys()] });
  throw new Error(`the type ${type.key} has no action ${describeValue(name)}${hint}`);
}

/** The steps beneath a link say why it is hidden, unless it is the engine's own rule that hides it. */
function whyHidden(object: LiveObject, { key }: LinkedAction): string {
  const isAnother = object.$id !== run.player && object[ACCOUNT] !== undefined;
  const schema = isAnother && object.$type.actionsByKey.get(key)?.schema;
  return schema && schema.allow.length === 0 ? 'hidden, as it has no <allow> and this is another player' : 'hidden';
}

function linksOf(object: LiveObject, action: LinkedAction, panels: readonly LayoutPanel[]): Link[] {
  let verdict = 'hidden, as a script failed';
  const draw = (): Link[] => {
    if (!panels.some(({ actions }) => actions?.includes(action.key) ?? true)) {
      verdict = `hidden, as ${panels.length > 0 ? "its panel's actions leave it out" : 'the object is not on the page'}`;
      return [];
    }
    const name = unrecorded(() => drawPart(object, 'name', nameOf, undefined)) ?? object.$type.title;
    const drawn = drawPart(object, action.key, action.links, escaped(name));
    if (drawn !== undefined) verdict = drawn ? 'offered' : whyHidden(object, action);
    return JSON.parse(`[${drawn ?? ''}]`);
  };
  return step(
    'link',
    () => `link ${action.key} on ${label(object.$id)}`,
    draw,
    () => verdict,
  );
}

/** The links that a player is offered on an object: those of one action, or of all. */
function links(player: unknown, id: unknown, name?: unknown): Link[] {
  return whileDrawing(player, (viewer) => {
    const object = live(locate(id));
    const actions = name === undefined ? object.$type.actions : [actionOf(object, name)];
    const panels = panelsShowing(viewer, object);
    return actions.flatMap((action) => linksOf(object, action, panels));
  });
}

/** The objects on a player's page, with their links. */
function page(player: unknown): Entry[] {
  return whileDrawing(player, (viewer) => {
    const panels = step(
      'page',
      () => `the page of ${label(player)}`,
      () => panelsOf(viewer),
      ({ length }) => `${length} panels`,
    );
    return unrecorded(() => entriesOf(panels));
  });
}

function click(player: number, object: number, action: string, inputs?: JsonObject): void {
  requireWritable('a click');
  if (inputs !== undefined && !isPlainObject(inputs))
    throw new TypeError(`a click's inputs are written { name: value }, not ${describeValue(inputs)}`);
  const perform = (): void => {
    const [link] = unrecorded(() => links(player, object, action));
    if (!link) {
      links(player, object, action);
      throw new Refusal(NOT_ON_OFFER);
    }
    const onPage = link.fields && unrecorded(() => page(player)).map(({ id }) => id);
    asPlayer(player, () => carryOut({ kind: 'click', player, object, action, inputs, onPage, unstamped: true }));
  };
  step(
    'click',
    () => `${label(player)} clicks ${action} on ${label(object)}`,
    () => atomically(perform),
    () => undefined,
  );
}

function join({ type, named, start }: Joining, name: unknown): number {
  if (!type) throw new Error('nobody can join this world: its ruleset has no <player> and no actor type');
  const values = { ...(named && { name }), ...(start !== undefined && { location: start }) };
  const arrive = (): number => {
    const player = locate(create(type, values, (made) => store(made, ACCOUNT, `${name}`)));
    store(player, ONLINE, true);
    notify(player, 'on_join');
    return player.$id;
  };
  return unrecorded(() => asPlayer(ids.next, () => atomically(arrive)));
}

export function inquiries(joining: Joining): Readonly<Record<string, (...args: never[]) => unknown>> {
  return { links, page, click, join: (name: unknown = 'Player') => join(joining, name), untraced: unrecorded };
}
