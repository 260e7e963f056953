import { appendFileSync } from 'node:fs';
import { isPlainObject } from '@drudge/classes';
import { DrudgeError, type Json, type JsonObject, putKey } from '@drudge/protocol';
import { storedReader, type Unit } from '@drudge/ruleset';
import { worldFile, worldFolder, writableFolder } from '@drudge/store/folder';
import { rowBytes } from '@drudge/store/world/journal';
import { type Row, WorkingCopy } from '@drudge/store/world/working-copy';
import { writeSettings } from '@drudge/store/world-settings';
import { type Declared, resolverFor } from '@drudge/world/rules/declared';
import { loadRules } from '@drudge/world/rules/rules';
import { shapeOf } from '@drudge/world/rules/shape';
import { Audit, type Flaw } from '../audit.js';
import { isWorldName, placeFor, refuse } from '../files.js';
import { isPlaceForFiles, misplaced, writeRules } from '../portable-rules.js';
import type { Entry } from './entry.js';
import { COUNTERS, ROOT } from './markup.js';
import { readEntries } from './read-entries.js';

/** The name of the world in an export. */
export async function exportedName(file: string): Promise<string> {
  for await (const root of readEntries(file))
    return isWorldName(root.word('name')) ? root.word('name') : root.fail('that cannot be the name of a world');
  return refuse(`${file} is empty`);
}

/** Makes a world, in a data folder that has none of that name. */
export async function importWorld(file: string, data: string, name: string): Promise<void> {
  const home = writableFolder(worldFolder(data, name));
  await WorkingCopy.use(worldFile(data, name), async (copy) => {
    const importer = new Importer(copy, home);
    for await (const entry of readEntries(file)) importer.take(entry);
    const flaw = importer.finish();
    if (!flaw) return;
    // Reading the file again costs less than remembering every entry's line.
    const [element, attribute = '', value] = flaw.at ?? [];
    for await (const entry of readEntries(file))
      if (entry.name === element && entry.number(attribute) === value) entry.fail(flaw.message);
    refuse(`${file}: ${flaw.message}`);
  });
}

class Importer {
  readonly #units: Unit[] = [];
  readonly #declared: JsonObject = {};
  #counters: Row<'progress'> | undefined;

  constructor(
    private readonly copy: WorkingCopy,
    private readonly home: string,
  ) {}

  take(entry: Entry): void {
    if (!this.#add(entry)) entry.fail(`this <${entry.name}> repeats an earlier one`);
  }

  /** Gives the first thing that is wrong with the world as a whole. */
  finish(): Flaw | undefined {
    const [copy, units, counters] = [this.copy, this.#units, this.#counters];
    if (!counters || !units[0]) return { message: `it has no <${counters ? 'ruleset' : 'counters'}>` };
    const lacking = units
      .flatMap(({ uses }) => Object.values(uses))
      .find((used) => !units.some(({ root }) => root === used));
    if (lacking !== undefined) return { message: `it has no <ruleset root="${lacking}">` };
    const { ruleset } = loadRules('', {
      read(reference, from) {
        const unit = storedReader(units)(reference, from);
        if (unit) return unit;
        throw new DrudgeError('bad_ruleset', `the export has no <uses name="${reference}">`);
      },
    });
    const shape = shapeOf(ruleset, resolverFor(this.#declared as unknown as Declared, ruleset));
    const version = 1;
    copy.store.versions.add({ version, units: JSON.stringify(units), shape, declared: this.#declared });
    writeRules(units, this.home);
    writeSettings(this.home, { ruleset: units[0].root });
    // History needs a present to go back to.
    const effects = JSON.stringify({ changes: [], messages: [], nextId: counters.next_id });
    const cause = JSON.stringify({ kind: 'import' });
    const row = {
      seq: counters.applied,
      time: counters.clock,
      rules: version,
      cause,
      seed: null,
      effects,
      ended: null,
    };
    copy.insert('journal', row);
    copy.insert('progress', { ...counters, journal_bytes: rowBytes(row) });
    for (const flaw of new Audit(copy, shape, counters, 'make').flaws()) return flaw;
    return undefined;
  }

  /** False if it is there already. */
  #add(entry: Entry): boolean {
    const { copy } = this;
    const json = (): string => JSON.stringify(entry.map());
    switch (entry.name) {
      case ROOT:
        return true;
      case 'counters': {
        if (this.#counters) return false;
        const read = (name: string): number =>
          ['began', 'clock'].includes(name) ? entry.number(name) : entry.whole(name);
        const columns = Object.entries(COUNTERS).map(([name, column]) => [column, read(name)]);
        this.#counters = Object.fromEntries(columns);
        return true;
      }
      case 'object':
        return copy.insert('objects', { id: entry.whole('id'), type: entry.word('type'), data: json() });
      case 'timer': {
        const { args = [], failure } = entry.map();
        return copy.insert('timers', {
          id: entry.whole('id', Number.MIN_SAFE_INTEGER),
          due: entry.number('due'),
          object: entry.whole('object'),
          method: entry.word('method'),
          args: JSON.stringify(args),
          failure: failure ? JSON.stringify(failure) : null,
        });
      }
      case 'message':
        return copy.insert('messages', { player: entry.whole('player'), id: entry.whole('id'), body: json() });
      case 'kept':
        return copy.insert('kept', { object: entry.whole('object'), attribute: entry.word('attribute'), held: json() });
      case 'click':
        return copy.insert('action_keys', { player: entry.whole('player'), key: entry.word('key') });
      case 'declared': {
        const { values, settled } = entry.map();
        if (!isPlainObject(values) || !isPlainObject(settled)) entry.fail('it needs the maps "values" and "settled"');
        if (Object.hasOwn(this.#declared, entry.word('key'))) return false;
        const made = { id: entry.whole('id'), type: entry.word('type'), values, settled };
        putKey(this.#declared, entry.word('key'), made as Json);
        return true;
      }
      case 'ruleset':
        return this.#addRuleset(entry);
      case 'asset': {
        const [path, text] = [entry.word('path'), entry.text().replace(/\s/g, '')];
        if (!isPlaceForFiles(path)) entry.fail(`"${path}" is not a place for a file inside the world's folder`);
        const bytes = Buffer.from(text, 'base64');
        if (bytes.toString('base64') !== text) entry.fail('an <asset> holds base64');
        appendFileSync(placeFor(this.home, path), bytes);
        return true;
      }
      default:
        return entry.fail(`an export has no <${entry.name}>`);
    }
  }

  #addRuleset(entry: Entry): boolean {
    const children = entry.elements();
    const named = (name: string): Entry[] => children.filter((child) => child.name === name);
    for (const child of children)
      if (child.name !== 'file' && child.name !== 'uses') child.fail(`a <ruleset> has no <${child.name}>`);
    const unit = {
      root: entry.word('root'),
      folder: entry.word('folder'),
      files: named('file').map((file) => ({ path: file.word('path'), text: file.text() })),
      uses: Object.fromEntries(named('uses').map((uses) => [uses.word('name'), uses.word('root')])),
    };
    const objection = misplaced(unit);
    if (objection) entry.fail(objection);
    if (this.#units.some(({ root }) => root === unit.root)) return false;
    this.#units.push(unit);
    return true;
  }
}
