import { runBots } from '@drudge/authoring/bots/run-bots';
import { runSuite } from '@drudge/authoring/testing/suite';
import { worldOptions } from '@drudge/world/options';
import { expect, test } from 'vitest';
import { examples } from '../../docs/pages.js';
import { rulesetFile } from '../../support/files.js';

const WINDING = `
  ##############################
  #..+.........................#
  ############################.#
  #............................#
  #+############################
  #............................#
  ##############################`;

/** The manual's crypt, with the ghoul 80 steps and two doors away, and an action that can only be done beside it. */
const CRYPT = examples('docs/maps.md', 'xml')[0]
  .replace(/<map>\s*#[^<]*/, `<map>${WINDING}`)
  .replace('<x>6</x>', '<x>28</x><y>5</y>')
  .replace(
    '<throw>',
    `<greet><allow>return rpg_at(rpg_object('crypt'), $object, 1).includes(rpg_object('ghoul'));</allow>
      <action>rpg_set_message('It groans.');</action></greet><throw>`,
  );
const worldOf = (xml: string) => worldOptions({ ruleset: rulesetFile(xml) });

test.each([1, 2])('a bot finds its way through doors and dark corridors, with seed %i', async (seed) => {
  const { findings, coverage } = await runBots({ world: worldOf(CRYPT), players: 1, steps: 900, seed }, () => {});
  expect(findings).toEqual([]);
  expect(coverage.missed).toEqual([]);
});

test("a test's page has the map", async () => {
  const script = "assert_equal(page(join('Ann')).panels[0].grid.center, { x: 1, y: 1 });";
  const world = worldOf(`${CRYPT}<tests><looks><script>${script}</script></looks></tests>`);
  const { results } = await runSuite({ world, seed: 1, milliseconds: 30_000 }, () => {});
  expect(results.map(({ failure }) => failure)).toEqual([undefined]);
});
