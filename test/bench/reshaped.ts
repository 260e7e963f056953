import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const RENAMED = {
  body: 'brawn',
  mind: 'wits',
  total: 'sum-of-all',
  level: 'rank',
  moveable: 'portable',
  is_in: 'lies_within',
  may_take: 'can_lift',
  tangible: 'entity',
  update: 'breathe',
};
const LAYERS = 4;

/** The same game with other names, four more ancestors, 24 more attributes and a subtype that overrides two getters. */
export function reshaped(ruleset: string) {
  const attributes = (layer) =>
    Array.from(
      { length: 6 },
      (_, i) => `<extra${layer}_${i}><class>${i % 2 ? 'text' : 'number'}</class></extra${layer}_${i}>`,
    );
  const parent = (layer) => (layer < 0 ? '' : `<parents><parent>layer${layer}</parent></parents>`);
  const layers = Array.from(
    { length: LAYERS },
    (_, layer) =>
      `<layer${layer}>${parent(layer - 1)}<attributes>${attributes(layer).join('')}</attributes></layer${layer}>`,
  );
  const giant = `<giant><parents><parent>actor</parent></parents><attributes>
    <attack><get>return rpg_get($object, 'body') * 2;</get></attack>
    <max_hp><get>return 9 * rpg_get($object, 'body');</get></max_hp>
  </attributes></giant>`;
  const xml = readFileSync(ruleset, 'utf8')
    .replace('<tangible>', `${layers.join('')}${giant}<tangible>${parent(LAYERS - 1)}`)
    .replace(/\b\w+\b/g, (word) => (Object.hasOwn(RENAMED, word) ? RENAMED[word] : word));
  const file = join(mkdtempSync(join(tmpdir(), 'drudge-bench-')), 'reshaped.xml');
  writeFileSync(file, xml);
  return file;
}
