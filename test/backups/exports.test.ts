import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { restore } from '@drudge/authoring/backups/restore';
import { verify } from '@drudge/authoring/backups/verify';
import { exportWorld } from '@drudge/authoring/backups/xml/export';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { drudge } from '../support/commands.js';
import { openEngine } from '../support/engine.js';
import { tempFolder } from '../support/files.js';
import { rules, SVG, succeed, tablesOf, withDatabase } from './support.js';

const home = mkdtempSync(join(tmpdir(), 'drudge-test-'));
const [data, ruleset, file] = ['data', 'w.xml', '.export.xml'].map((name) => join(home, name));
const picture = Buffer.from(Array.from({ length: 1_000_000 }, (_, at) => at % 251));
let xml: string;

beforeAll(async () => {
  writeFileSync(ruleset, rules());
  const world = await openEngine({ ruleset, data }, { manualClock: 1000 });
  const { player } = await world.ask('join', { account: 'a', name: 'Åsa' });
  await world.ask('actBlind', { player, click: { object: player, action: 'work', key: 'once' } });
  await world.eval(`rpg_set(2, 'friend', 1); rpg_set(2, 'note', 'keep me'); rpg_set(2, 'face', 'uploads/a.png');
    rpg_set(2, 'stuff', { lucky: true }); rpg_after(1, 2, 'ring', 'now'); rpg_after(500, 2, 'ring', ['later'])`);
  await world.ask('advance', { seconds: 5 });
  writeFileSync(ruleset, `\uFEFF${rules({ extra: '<!-- ]]> -->' }).replaceAll('\n', '\r\n')}`);
  await world.ask('reload', {});
  await world.engine.close();
  mkdirSync(join(data, 'worlds/w/assets/uploads'), { recursive: true });
  writeFileSync(join(data, 'worlds/w/assets/uploads/a.png'), picture);
  await exportWorld({ data, world: 'w', file });
  xml = readFileSync(file, 'utf8');
});
afterAll(() => rmSync(home, { recursive: true }));

function copyOfData() {
  const copy = tempFolder();
  cpSync(data, copy, { recursive: true });
  return copy;
}

async function imported(text: string | Uint8Array) {
  const folder = tempFolder({ 'in.xml': text });
  await restore({ from: join(folder, 'in.xml'), data: join(folder, 'data') });
  return join(folder, 'data');
}

describe('export and import', () => {
  test('give the same state, rules and uploads, and the same export again', async () => {
    const copy = await imported(xml);
    expect(tablesOf(data).map((rows) => rows.length)).toEqual([2, 1, 2, 1, 2, 1, 1, 1]);
    expect(tablesOf(copy)).toEqual(tablesOf(data));
    expect(readFileSync(join(copy, 'worlds/w/restored/w.xml'))).toEqual(readFileSync(ruleset));
    expect(readFileSync(join(copy, 'worlds/w/assets/uploads/a.png')).equals(picture)).toBe(true);
    expect(await verify({ data: copy })).toMatchObject([{ problems: [], objects: 2 }]);
    await exportWorld({ data: copy, world: 'w', file: join(copy, 'again.xml') });
    expect(readFileSync(join(copy, 'again.xml'), 'utf8') === xml).toBe(true);
    expect(statSync(file).mode & 0o777).toBe(0o600);
    const script = "return [rpg_get(2, 'name'), rpg_create('actor')]";
    expect(JSON.parse(await succeed('eval', ruleset, script, '--data', copy))).toEqual(['Åsa', 3]);
    expect(await succeed('history', 'w', '--data', copy)).toContain('import');
  });

  test('take from beside a one-file ruleset only the art that it or an object names', async () => {
    const art = { 'coin.svg': SVG, 'art/bag.svg': SVG, 'mask.svg': SVG, 'holiday.jpg': '', 'photos/me.jpg': '' };
    const folder = tempFolder({ 'w.xml': rules({ header: "<!-- 'coin.svg' and 'art/' -->" }), ...art });
    const [source, out] = [join(folder, 'data'), join(folder, 'out.xml')];
    await succeed('eval', join(folder, 'w.xml'), "rpg_set(1, 'face', 'mask.svg')", '--data', source);
    await exportWorld({ data: source, world: 'w', file: out });
    const paths = readFileSync(out, 'utf8').match(/(?<=<asset path="restored\/)[^"]+/g);
    expect(paths.sort()).toEqual(['art/bag.svg', 'coin.svg', 'mask.svg']);
  });

  test('keep any text and any value exactly', async () => {
    const awkward = fc.constantFrom(
      ...'<>&"\' \t\r\n\0\x1b\x7f\x85\u2028\uFEFF\uFFFE\uFFFF\\😀',
      '\uD800',
      '\uDC00',
      ']]>',
    );
    const anyUnit = fc.integer({ min: 0, max: 0xffff }).map((code) => String.fromCharCode(code));
    const text = fc.oneof(fc.string({ unit: fc.oneof(awkward, anyUnit) }), fc.constantFrom('__proto__', '7', 'true'));
    const { value } = fc.letrec((again) => ({
      value: fc.oneof(
        { maxDepth: 4 },
        fc.oneof(text, fc.double({ noNaN: true, noDefaultInfinity: true }), fc.boolean(), fc.constant(null)),
        fc.array(again('value'), { maxLength: 4 }),
        fc.dictionary(text, again('value'), { maxKeys: 4 }),
      ),
    }));
    const actors = fc.array(fc.record({ name: text, stuff: fc.dictionary(text, value) }), {
      minLength: 20,
      maxLength: 30,
    });
    await fc.assert(
      fc.asyncProperty(actors, async (list) => {
        const source = copyOfData();
        withDatabase(source, (db) => {
          const base = JSON.parse(db.prepare('select data from objects where id = 1').pluck().get());
          for (const [at, values] of list.entries())
            db.prepare("insert into objects values (?, 'actor', ?)").run(
              at + 3,
              JSON.stringify({ ...base, ...values }),
            );
          db.exec('update progress set next_id = 100');
        });
        await exportWorld({ data: source, world: 'w', file: join(source, 'out.xml') });
        expect(tablesOf(await imported(readFileSync(join(source, 'out.xml'))))).toEqual(tablesOf(source));
      }),
      { numRuns: 12, seed: 7 },
    );
  });

  test('an export as an editor saves it gives the same world', async () => {
    const saved = `\uFEFF${xml}`
      .replace('<object', '<!-- mine -->\n<object')
      .replace('>true<', '> TRUE <')
      .replace('"gold">1<', '"gold"> 1 <')
      .replace(/^ {2}<object/gm, '\t<object')
      .replaceAll('\n', '\r\n');
    expect(tablesOf(await imported(saved))).toEqual(tablesOf(data));
  });

  test.each([
    ['"gold">1<', '"gold">1,5<', '"gold">1<', /"1,5" is not a number/],
    ['"gold">1<', '"gold">1.5<', '<object id="2"', /object 2: "gold" is 1.5, not a whole number/],
    ['"friend">1<', '"friend">9<', '<object id="2"', /"friend" is 9, not the id of an object that exists/],
    ['<object id="2" type="actor"', '<object id="2" type="ghost"', '', /no type "ghost"/],
    ['<object id="2"', '<object id="1"', '', /repeats an earlier one/],
    ['next-object="3"', 'next-object="2"', '<object id="2"', /the next object would be given 2/],
    ['Åsa</text>', 'Åsa</number>', '', /unexpected close tag/],
    ['Åsa</text>', `${'<list>'.repeat(200)}`, '', /nested more than 100 deep/],
    ['<click ', '<clack ', '', /no <clack>/],
    ['format="1"', 'format="2"', '', /upgrade Drudge/],
    ['name="w"', 'name="../w"', '', /cannot be the name of a world/],
    ['path="assets/uploads/a.png"', 'path="assets/../../a.png"', '', /not a place for a file/],
    [
      '<ruleset root="restored/w.xml" folder="restored"',
      '<ruleset root="restored/w.xml" folder=".."',
      '',
      /not a place for rules/,
    ],
    ['<drudge-world', '<!DOCTYPE x><drudge-world', '', /no DOCTYPE/],
    ['</drudge-world>\n', '', '', /part of it is missing/],
  ])('with %s as %s, the line is named and nothing is made', async (good, bad, place, message) => {
    const folder = tempFolder({ 'in.xml': xml.replace(good, bad) });
    const error = await restore({ from: join(folder, 'in.xml'), data: join(folder, 'data') }).catch((thrown) => thrown);
    const line = xml.slice(0, xml.indexOf(place || good)).split('\n').length;
    expect(error.message).toMatch(message);
    expect(error.message).toContain(`in.xml:${line}: `);
    expect(existsSync(join(folder, 'data'))).toBe(false);
  });

  test('a file that is not UTF-8 is refused', async () => {
    await expect(imported(Buffer.from(xml.slice(0, 2000), 'latin1'))).rejects.toThrow('save it as UTF-8');
  });
});

describe('verify', () => {
  test.each([
    [
      "update objects set data = json_set(data, '$.gold', 'lots') where id = 2",
      'object 2: "gold" is "lots", not a whole number',
    ],
    ["update objects set data = json_remove(data, '$.gold') where id = 2", 'object 2: it has no value for "gold"'],
    ['delete from objects where id = 1', 'object 2: "friend" is 1, not the id of an object that exists'],
    ['delete from refs', 'object 2: the table of references lacks its reference to 1'],
    ['insert into refs values (2, 1)', 'the table of references has 1 that no object holds'],
    ['update timers set object = 9', 'timer 1: its object, 9, does not exist'],
    ['update kept set object = 9', 'the kept "note" of object 9: the object does not exist'],
    ['delete from journal where seq = 3', 'the journal skips from transaction 2 to 4'],
    ["update journal set effects = '{' where seq = 3", 'transaction 3 cannot be read'],
    ['delete from journal where seq > 3', 'the journal ends at transaction 3'],
    ['pragma user_version = 99', 'it is in format 99'],
  ])('finds: %s', async (sql, problem) => {
    const copy = copyOfData();
    withDatabase(copy, (db) => db.exec(sql));
    expect((await verify({ data: copy }))[0].problems.join('\n')).toContain(problem);
  });

  test('finds a missing upload and a damaged file, exits with 1, and changes nothing', async () => {
    const copy = copyOfData();
    const database = join(copy, 'worlds/w/world.db');
    rmSync(join(copy, 'worlds/w/assets'), { recursive: true });
    const bytes = readFileSync(database);
    expect(await drudge(['verify', '--data', copy])).toMatchObject({
      code: 1,
      stdout: 'worlds/w/world.db: 1 problem, 2 objects\n  object 2: uploads/a.png is missing\n',
    });
    expect(readFileSync(database).equals(bytes)).toBe(true);
    writeFileSync(database, bytes.fill(7, 8192, 16_384));
    expect((await verify({ data: copy }))[0].problems[0]).toMatch(/damaged|malformed/);
  });
});
