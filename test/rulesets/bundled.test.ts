import { loadRuleset, Problems } from '@drudge/ruleset';
import { bundledLibraries, bundledNames } from '@drudge/ruleset/sources';
import { describe, expect, test } from 'vitest';
import { drudge } from '../support/commands.js';

const games = bundledNames().filter((name) => loadRuleset(name, new Problems()).player);

describe.each(games)('%s', (game) => {
  test('has no problems', async () => {
    expect(JSON.parse((await drudge(['check', game, '--json'])).stdout)).toEqual([]);
  });

  test('passes its tests', async () => {
    const { code, stdout, stderr } = await drudge(['test', game, '--test-ms', '50000', '--click-ms', '2000']);
    expect(stdout + stderr).toMatch(/\b[1-9]\d* passed, 0 failed/);
    expect(code).toBe(0);
  });

  test('stands up to bots', async () => {
    const { code, stdout, stderr } = await drudge([
      'bots',
      game,
      '--steps',
      '1000',
      '--seed',
      '1',
      '--click-ms',
      '2000',
    ]);
    expect(stdout + stderr).toContain('No findings');
    expect(code).toBe(0);
  });
});

for (const library of bundledLibraries()) {
  test(`${library} passes its tests`, async () => {
    const { code, stdout, stderr } = await drudge(['test', library, '--test-ms', '50000', '--click-ms', '2000']);
    expect(code, stdout + stderr).toBe(0);
  });
}
