import { createWriteStream } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { worldFile, worldFolder } from '@drudge/store/folder';
import { WorkingCopy } from '@drudge/store/world/working-copy';
import type { Declared } from '@drudge/world/rules/declared';
import { produce, refuse } from '../files.js';
import { copyDatabase, rulesOf } from '../gather.js';
import { luggageOf, unlessDeleted } from '../luggage.js';
import type { Travelling } from '../portable-rules.js';
import { type Place, siteAt } from '../site.js';
import { COUNTERS, element, FORMAT, quoted, ROOT, startTag, valueElements } from './markup.js';

const CHARACTERS_AT_ONCE = 2 ** 16;
const ASSET_PART_BYTES = 3 * 2 ** 18;

function* entriesOf(copy: WorkingCopy, rules: readonly Travelling[]): Generator<string> {
  const entry = (name: string, attributes: Record<string, string | number>, values: object = {}): string =>
    element(1, name, attributes, valueElements(2, values));
  for (const row of copy.rows('progress'))
    yield entry('counters', Object.fromEntries(Object.entries(COUNTERS).map(([name, column]) => [name, row[column]])));
  for (const { id, type, data } of copy.rows('objects')) yield entry('object', { id, type }, JSON.parse(data));
  for (const { id, due, object, method, args, failure } of copy.rows('timers')) {
    const values = { args: JSON.parse(args), ...(failure !== null && { failure: JSON.parse(failure) }) };
    yield entry('timer', { id, due, object, method }, values);
  }
  for (const { id, player, body } of copy.rows('messages')) yield entry('message', { id, player }, JSON.parse(body));
  for (const { object, attribute, held } of copy.rows('kept'))
    yield entry('kept', { object, attribute }, JSON.parse(held));
  for (const [key, { id, type, values, settled }] of Object.entries(
    (copy.store.rules?.declared ?? {}) as unknown as Declared,
  ))
    yield entry('declared', { key, id, type }, { values, settled });
  for (const { player, key } of copy.rows('action_keys')) yield entry('click', { player, key });
  for (const { root, folder, files, uses } of rules.map(({ unit }) => unit))
    yield element(1, 'ruleset', { root, folder }, [
      ...Object.entries(uses).map(([name, used]) => element(2, 'uses', { name, root: used })),
      ...files.map(({ path, text }) => element(2, 'file', { path }, quoted(text ?? ''))),
    ]);
}

async function* documentOf(copy: WorkingCopy, name: string, home: string): AsyncGenerator<string> {
  const rules = rulesOf(copy, home);
  if (!copy.store.rules) refuse(`the world "${name}" has never opened, so there is nothing to export`);
  let text = `<?xml version="1.0" encoding="UTF-8"?>\n${startTag(ROOT, { format: FORMAT, name })}\n`;
  for (const entry of entriesOf(copy, rules)) {
    text += entry;
    if (text.length < CHARACTERS_AT_ONCE) continue;
    yield text;
    text = '';
  }
  yield text;
  for (const [path, source] of luggageOf(copy, rules, home)) {
    const handle = await open(source).catch(unlessDeleted);
    if (!handle) continue;
    const parts = handle.createReadStream({ highWaterMark: ASSET_PART_BYTES });
    for await (const bytes of parts) yield element(1, 'asset', { path }, bytes.toString('base64'));
    if (parts.bytesRead === 0) yield element(1, 'asset', { path });
  }
  yield `</${ROOT}>\n`;
}

/** Writes a world as it is at this moment, less its history. */
export async function exportWorld({ world, file, ...place }: Place & Record<'world' | 'file', string>): Promise<void> {
  const site = await siteAt(place);
  return produce(file, (part, scratch) =>
    site.reading(world, (data) => {
      copyDatabase(worldFile(data, world), join(scratch, 'world.db'));
      return WorkingCopy.use(join(scratch, 'world.db'), (copy) =>
        pipeline(documentOf(copy, world, worldFolder(data, world)), createWriteStream(part, { mode: 0o600 })),
      );
    }),
  );
}
