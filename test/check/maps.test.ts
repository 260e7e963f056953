import { readFileSync } from 'node:fs';
import { findMistakes } from '@drudge/authoring/check/check';
import { loadRuleset, Problems } from '@drudge/ruleset';
import { expect, test } from 'vitest';
import { tempFolder } from '../support/files.js';

const CRYPT = readFileSync(new URL('../browser/crypt/crypt.xml', import.meta.url), 'utf8');
const REST = "rpg_set_message('Rested.');";
const VIEW = "const eyes = rpg_get($object, 'eyes');";

function findingsIn(xml: string) {
  const folder = tempFolder({ 'crypt.xml': xml, 'ghoul.svg': '', 'wall.svg': '', 'dirge.wav': '' });
  return findMistakes(loadRuleset(folder, new Problems()));
}

test('what the engine reads on a map counts as used', () => {
  expect(findingsIn(CRYPT)).toEqual([]);
});

test.each([
  [REST, '‸rpg_fov(1, $object)', 'is called without its radius'],
  [REST, 'rpg_rows(1, ‸2)', 'takes only map'],
  [REST, "rpg_tile(‸'crypt', $object)", 'a map is an object\'s id or [id, attribute], not "crypt"'],
  [REST, 'rpg_at(1, ‸[2, 3])', "a place is { x, y } or a thing's id, not an array"],
  [REST, 'rpg_at(1, ‸rpg_line(1, 2, 3))', 'not an array'],
  [REST, "rpg_set_tile(1, $object, ‸'+')", 'no legend has the glyph "+"'],
  [REST, 'rpg_path(1, 2, 3, { ‸witin: 9 })', 'did you mean "within"?'],
  [REST, "rpg_animate(1, { cells: [], ‸colour: '#fff' })", 'did you mean "color"?'],
  [REST, "rpg_set($object, 'steps', ‸rpg_sees(1, 2, 3))", 'takes a whole number'],
  [VIEW, `${VIEW} ‸rpg_generate({ width: 20, height: 20 });`, 'rpg_generate rolls'],
  [VIEW, `${VIEW} ‸rpg_remember(eyes);`, 'rpg_remember writes'],
  [VIEW, `${VIEW} ‸rpg_animate(1, { cells: [] });`, 'rpg_animate shows an animation'],
  ["move: 'walk'", "move: ‸'wlak'", 'no type has the action "wlak"; did you mean "walk"?'],
  ["move: 'walk'", "move: ‸'shout'", 'needs a lone input of the class cell'],
  ['memory: $object', '‸memroy: $object', 'did you mean "memory"?'],
  ["music: 'dirge.wav'", "music: ‸'drige.wav'", 'no file "drige.wav"'],
  ["backdrop: 'wall.svg'", "backdrop: ‸'hall.svg'", 'no file "hall.svg"'],
  ['<sprite>wall.svg', '<sprite>‸wal.svg', 'no file "wal.svg"; did you mean "wall.svg"?'],
])('in place of %s, %s', (old, mistake, message) => {
  const marked = CRYPT.replace(old, () => mistake);
  const before = marked.slice(0, marked.indexOf('‸')).split('\n');
  expect(findingsIn(marked.replace('‸', '')).filter(({ severity }) => severity === 'error')).toMatchObject([
    { line: before.length, column: before.at(-1).length + 1, message: expect.stringContaining(message) },
  ]);
});

test.each([
  "rpg_set_tile([1, 'map'], { x: 1, y: 2 }, ' ')",
  "for (const thing of rpg_at(1, $object, 2)) rpg_get(thing, 'caption')",
  'rpg_tile(1, rpg_path(1, 2, 3, undefined)?.[0] ?? rpg_line(1, 2, 3).at(-1))',
  "return { map: 1, from: 2, to: 3, title: 'a door' }",
])('%s is right', (script) => {
  expect(findingsIn(CRYPT.replace(REST, () => script))).toEqual([]);
});
