import { findMistakes } from '@drudge/authoring/check/check';
import { bundledNames, loadRuleset, Problems, storedReader } from '@drudge/ruleset';
import { expect, test } from 'vitest';
import { seeded, sitesIn, withEdit } from './planter.js';

const PLANTED = 200;
const rulesets = bundledNames().map((name) => [name, loadRuleset(name, new Problems())]);

test.each(rulesets)('%s has no error as it is', (_name, ruleset) => {
  expect(findMistakes(ruleset).filter(({ severity }) => severity === 'error')).toEqual([]);
});

test(`at least 90% of ${PLANTED} planted mistakes are found`, { timeout: 180_000 }, () => {
  const random = seeded(Number(process.env.SEED ?? 2007));
  const sites = rulesets.map(([, ruleset]) => [ruleset, sitesIn(ruleset, random)]);
  const pools = Object.keys(sites[0][1]).map((kind) =>
    sites.flatMap(([{ units }, byKind]) => byKind[kind].map((site) => ({ ...site, kind, units }))),
  );
  expect(pools.filter((pool) => pool.length === 0)).toEqual([]);

  const missed = [];
  for (let turn = 0, planted = 0; planted < PLANTED; turn++) {
    const pool = pools[turn % pools.length];
    const [site] = pool.splice(random(pool.length || 1), 1);
    if (!site) continue;
    planted++;
    // Only the checker's findings count: a mistake that broke the script's syntax would be missed.
    const mutant = loadRuleset(site.units[0].root, new Problems(), storedReader(withEdit(site.units, site)));
    const { file, line } = site.file.position(site.start);
    const isFound = findMistakes(mutant).some(
      (problem) => problem.severity === 'error' && (site.anywhere || (problem.file === file && problem.line === line)),
    );
    if (!isFound)
      missed.push(`${file}:${line} ${site.kind}: ${site.file.text.slice(site.start, site.end)} → ${site.text}`);
  }
  const summary = [`found ${PLANTED - missed.length} of ${PLANTED}`, ...missed].join('\n');
  if (process.env.SEED) console.log(summary);
  expect(missed.length, summary).toBeLessThanOrEqual(PLANTED / 10);
});

test('no damage to a file makes the checker throw', () => {
  const random = seeded(1);
  const { units, scripts } = loadRuleset('drudge', new Problems());
  const findings = Array.from({ length: 40 }, (_, turn) => {
    const { file, start, end } = scripts[random(scripts.length)].at;
    const words = [...file.text.matchAll(/[\w$']+,?/g)].filter(
      ({ index }) => turn % 2 || (index > start && index < end),
    );
    const { 0: word, index } = words[random(words.length)];
    const edit = { file, start: index, end: index + word.length, text: ['', 'x', '...[]', '0'][random(4)] };
    return findMistakes(loadRuleset(units[0].root, new Problems(), storedReader(withEdit(units, edit))));
  });
  expect(findings.flat()).not.toEqual([]);
});
