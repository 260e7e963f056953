import { readFileSync } from 'node:fs';
import { runBots } from '@drudge/authoring/bots/run-bots';
import { runSuite } from '@drudge/authoring/testing/suite';
import { worldOptions } from '@drudge/world/options';
import { describe, expect, test } from 'vitest';
import { drudge } from '../../support/commands.js';
import { rulesetFile } from '../../support/files.js';
import { amend, things } from '../../support/things.js';

const SOUND = readFileSync(new URL('bazaar.xml', import.meta.url), 'utf8');
const worldOf = (xml: string) => worldOptions({ ruleset: rulesetFile(xml) });
const play = (xml: string, options = {}) =>
  runBots({ world: worldOf(xml), players: 2, steps: 500, seed: 1, ...options }, () => {});

async function runPasted(xml: string, pasted: string) {
  const world = worldOf(`${xml}<tests>${pasted}</tests>`);
  return (await runSuite({ world, seed: 1, milliseconds: 30_000 }, () => {})).results[0];
}

const PLANTED = [
  {
    fault: 'an item is duplicated when it is polished inside a bag',
    change: ['rpg_destroy($object);', "if (rpg_get($object, 'location') === $player) rpg_destroy($object);"],
    says: 'there is more than one ruby',
    moves: 6,
  },
  {
    fault: 'an offer stays open once another player has accepted it',
    change: [" rpg_set($object, 'offered', 0);</action>", '</action>'],
    says: 'gold was made or lost',
    moves: 4,
  },
  {
    fault: 'a negative sum can be deposited',
    change: ['<amount><class>number</class>', '<amount><class>number</class><min>-100</min>'],
    says: 'someone is in debt',
    moves: 3,
  },
  {
    fault: 'savings are paid out and kept, a minute later',
    change: [" rpg_set($player, 'savings', 0);", ''],
    says: 'gold was made or lost',
    moves: 5,
  },
  {
    fault: 'one roll in eleven is off the end of a table',
    change: ['rpg_random(0, 9)', 'rpg_random(0, 10)'],
    says: 'NaN',
    moves: 4,
  },
  {
    fault: 'a link fails to draw in one state',
    change: ["rpg_get($player, 'saved_at') >= 60", "rpg_get($player, 'saved_on') >= 60"],
    says: 'saved_on',
    moves: 4,
  },
  {
    fault: 'a timer pays out an offer that was already accepted',
    change: ["add($object, 'gold', rpg_get($object, 'offered'));", "add($object, 'gold', 5);"],
    says: 'gold was made or lost',
    moves: 5,
  },
  {
    fault: 'a room has no way out',
    change: ['<exit><location>pit</location><destination>crypt</destination></exit>', ''],
    says: 'nothing to do',
    moves: 5,
  },
];

describe('bots find and shrink a planted fault', () => {
  test.each(PLANTED)('$fault', async ({ change: [sound, broken], says, moves }) => {
    const faulty = SOUND.replace(sound, () => broken);
    const { findings } = await play(faulty);
    expect(findings.map(({ message }) => message)).toEqual([expect.stringContaining(says)]);
    expect(findings[0].moves[1], findings[0].test).toBeLessThanOrEqual(moves);
    expect((await runPasted(faulty, findings[0].test)).failure.message).toContain(says);
  });
});

test('in a sound game they find nothing, reach every action, and play the same for a seed', async () => {
  const [first, second] = [await play(SOUND), await play(SOUND)];
  expect(first).toMatchObject({ findings: [], steps: 500, coverage: { total: 6, missed: [] } });
  expect(second.clicks).toBe(first.clicks);
});

test('the printed test keeps text as it was typed, and passes once the fault is mended', async () => {
  const game = (script: string) =>
    things(
      amend('item', {
        actions: `<carve><inputs><words><class>text</class><choices>return ['it\\'s "\\x3c/script> \\x26amp;'];</choices></words></inputs>
          <action>${script}</action></carve>`,
      }),
    );
  const [{ test: pasted }] = (await play(game('throw new Error($words)'), { steps: 50 })).findings;
  expect((await runPasted(game('throw new Error($words)'), pasted)).failure.message).toBe('it\'s "</script> &amp;');
  expect((await runPasted(game(''), pasted)).failure).toBeUndefined();
});

test('a player who only has to wait is not stuck', async () => {
  const rest = `<rest>
    <allow>return rpg_now() >= rpg_get($object, 'ready');</allow>
    <action>rpg_set($object, 'ready', rpg_now() + 40000);</action>
  </rest>`;
  const game = things(amend('actor', { attributes: '<ready><class>number</class></ready>', actions: rest }));
  const { findings } = await play(game.replace('<location>hall</location>', ''), { players: 1, steps: 100 });
  expect(findings).toEqual([]);
});

describe('the command', () => {
  const bots = (xml: string, ...flags: string[]) => drudge(['bots', rulesetFile(xml), '--steps', '200', ...flags]);

  test('fails on a player with no link, unless that is allowed', async () => {
    const game = things().replace("rpg_set($object, 'location', $player);", 'rpg_destroy($object);');
    const [plain, allowed] = await Promise.all([bots(game), bots(game, '--allow-stuck')]);
    expect(plain.stdout).toMatch(/FAIL \w+ is left with nothing to do at "Hall": no link at all/);
    expect(plain.stdout).toContain("rpg_object('coin'), 'take');");
    expect([plain.code, allowed.code]).toEqual([1, 0]);
  });

  test('lists an action never reached, and fails on it only when strict', async () => {
    const game = things(amend('item', { actions: '<melt><allow>return false;</allow><action>0;</action></melt>' }));
    const [plain, strict] = await Promise.all([bots(game), bots(game, '--strict')]);
    expect(plain.stdout).toMatch(/Never reached, of 3 actions:\n {2}item\.melt action +\S+w\.xml:\d+/);
    expect([plain.code, strict.code]).toEqual([0, 1]);
  });

  test('names a script that never ends', async () => {
    const game = things(amend('item', { actions: '<spin><action>for (;;);</action></spin>' }));
    const { code, stdout } = await bots(game, '--steps', '15', '--seed', '1', '--click-ms', '100');
    expect(stdout).toMatch(/ran past its budget of 100 ms[\s\S]*'spin'/);
    expect(code).toBe(1);
  });

  test('says when nobody can join', async () => {
    expect(await bots('<types><rock/></types>')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('cannot join'),
    });
  });
});
