// Compares the rate of `drudge simulate` on each core with the benchmark's own rate of battles.
import assert from 'node:assert/strict';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { Simulation } from '@drudge/authoring/simulate/simulation';
import { worldOptions } from '@drudge/world';
import { battles } from './loops.js';
import { medianOf, SECONDS } from './measure.js';

const ruleset = fileURLToPath(new URL('world.xml', import.meta.url));
const PLAN = {
  setup: "return { hero: rpg_create('hero'), foe: rpg_create('actor') }",
  script: 'return battle($hero, $foe)',
  seed: 1,
};

/** The rate between a fifth of the runs and the last, as the benchmark also leaves out its start. */
async function simulated(threads, runs) {
  const began = performance.now();
  const simulation = new Simulation(worldOptions({ ruleset }), { ...PLAN, runs }, { threads });
  const seen = [];
  const timer = setInterval(() => seen.push({ ...simulation.progress, time: performance.now() }), 10);
  const report = await simulation.report.finally(() => clearInterval(timer));
  assert.ok(Math.abs(report.cases[0].results[0].mean - 55) < 5);
  const [from, to] = [runs / 5, runs].map((count) => seen.find(({ done }) => done >= count) ?? seen.at(-1));
  return {
    perCore: (((to.done - from.done) / (to.time - from.time)) * 1000) / threads,
    withStart: ((runs / (performance.now() - began)) * 1000) / threads,
  };
}

const { per_s: benchmark } = await battles(ruleset);
console.log(`benchmark: ${Math.round(benchmark)} battles a second`);
for (const threads of new Set([1, availableParallelism()])) {
  const { perCore, withStart } = await medianOf(() =>
    simulated(threads, Math.round(benchmark * SECONDS * 2 * threads)),
  );
  const share = Math.round((perCore / benchmark) * 100);
  console.log(
    `simulate on ${threads}: ${Math.round(perCore)} a second on each core (${share}%); ${Math.round(withStart)} counting start-up`,
  );
}
