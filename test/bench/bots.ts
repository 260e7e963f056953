// Clicks a second that bots make on one core: npx tsx test/bench/bots.ts [STEPS]
import { fileURLToPath } from 'node:url';
import { launch } from '@drudge/authoring/testing/launch';
import { worldOptions } from '@drudge/world/options';
import { medianOf } from './measure.js';

const steps = Number(process.argv[2] ?? 30_000);
const RULESETS = {
  'the benchmark’s world': fileURLToPath(new URL('world.xml', import.meta.url)),
  'the adventure, with its invariants': 'drudge',
};

for (const [name, ruleset] of Object.entries(RULESETS)) {
  const { per_s } = await medianOf(async () => {
    const options = { world: worldOptions({ ruleset }), players: 3, steps, seed: 1 };
    const { clicks, milliseconds } = await launch('runBots', options, () => {});
    return { per_s: (clicks / milliseconds) * 1000 };
  });
  console.log(`${name}: ${Math.round(per_s)} clicks a second`);
}
