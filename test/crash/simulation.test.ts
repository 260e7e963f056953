import { writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openEngine } from '../support/engine.js';
import { rulesetFile, tempFolder } from '../support/files.js';
import { Model, NAMES, rulesXml } from './model.js';

const SEED = Number(process.env.SEED ?? 1);
const STEPS = Number(process.env.STEPS ?? 1500);
const STEPS_PER_WORLD = 500;
const START = 1_000_000;

async function simulate(seed: number) {
  const draws = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: STEPS_PER_WORLD * 12 });
  const below = (count) => draws.pop() % count;
  const pick = (items) => items[below(items.length)];
  // A name keeps its class, so that what is kept under it can come back.
  const kinds = Object.fromEntries(NAMES.map((name, index) => [name, ['number', 'link', 'number', 'list'][index % 4]]));
  const attribute = (name) =>
    kinds[name] === 'number'
      ? { kind: 'number', initial: below(5), shared: below(2) === 0, max: 5 + below(40) }
      : { kind: kinds[name] };
  const types = Array.from({ length: 2 + below(3) }, (_, index) => ({
    parent: index === 0 ? undefined : below(index),
    attributes: Object.fromEntries(NAMES.filter(() => below(3) === 0).map((name) => [name, attribute(name)])),
  }));
  const model = new Model(types);
  const options = { ruleset: rulesetFile(rulesXml(types)), data: tempFolder(), limits: { memoryMegabytes: 32 } };
  let world = await openEngine(options, { manualClock: START });
  await world.ask('join', { account: 'a', name: 'Ann' });

  async function changeRules() {
    const next = structuredClone(model.types);
    const name = pick(Object.keys(kinds));
    const { attributes } = pick(next);
    let renamed;
    if (below(4) === 0 && next.some((type) => type.attributes[name])) {
      renamed = [name, `n${Object.keys(kinds).length}`];
      kinds[renamed[1]] = kinds[name];
      for (const type of next.filter((each) => each.attributes[name])) {
        type.attributes[renamed[1]] = { ...type.attributes[name], was: name };
        delete type.attributes[name];
      }
    } else if (attributes[name] && below(2)) delete attributes[name];
    else attributes[name] = attribute(name);
    writeFileSync(options.ruleset, rulesXml(next));
    expect((await world.ask('reload', {})).failure === undefined).toBe(model.change(next, renamed));
    for (const type of model.types) for (const each of Object.values(type.attributes)) delete each.was;
    writeFileSync(options.ruleset, rulesXml(model.types));
  }

  async function step(roll, id) {
    const names = id ? Object.keys(model.attributesOf(model.objects.get(id).type)) : [];
    if (roll < 10 || names.length === 0) {
      const type = below(model.types.length);
      model.create(type);
      await world.eval(`rpg_create('t${type}')`);
    } else if (roll < 20) {
      model.destroy(id);
      await world.eval(`rpg_destroy(${id})`);
    } else if (roll < 25) {
      const [name, seconds] = [pick(names), below(20)];
      model.timers.push({ id, name, due: model.now + seconds });
      await world.eval(`rpg_after(${seconds}, ${id}, 'later', '${name}')`);
    } else if (roll < 30) {
      const seconds = below(10);
      model.advance(seconds);
      await world.ask('advance', { seconds });
    } else if (roll < 34) await changeRules();
    else if (roll < 35) {
      // Half of the restarts are as after a crash, with the tables behind the journal.
      if (below(2)) await world.engine.close();
      else world.engine.world.database.close();
      world = await openEngine(options, { manualClock: START + model.now });
    } else if (roll < 40) {
      world.engine.tidy(below(2) === 0);
      world.engine.world.runtime.sandbox.noteCached(2 ** 30);
    } else {
      const [action, n, other] = [pick(names), below(9), pick([...model.objects.keys()])];
      const { failure } = await world.ask('act', {
        who: { account: 'a' },
        click: { object: id, action, inputs: { n, other } },
      });
      expect(failure === undefined, failure?.message).toBe(model.click(id, action, n, other));
    }
  }

  for (let steps = 0; steps < STEPS_PER_WORLD; steps++) {
    await step(below(100), pick([...model.objects.keys(), 0]));
    const all = [...model.objects].map(([id, { type }]) => [id, Object.entries(model.attributesOf(type))]);
    const reads = all.map(([id, attributes]) => [id, attributes.map(([name]) => name)]);
    const { result } = await world.eval(
      `return ${JSON.stringify(reads)}.map(([id, names]) => names.map((name) => rpg_get(id, name)))`,
    );
    expect(result, `seed ${seed}, step ${steps}`).toEqual(
      reads.map(([id, names]) => names.map((name) => model.read(id, name))),
    );
    const { objects } = (await world.ask('page', { who: { account: 'a' } })).panels[0];
    const titleOf = (id, [name, { kind }]) => `${kind === 'number' ? model.read(id, name) : name}`;
    expect(
      objects.map(({ id, links }) => [id, links.map(({ title }) => title)]),
      `seed ${seed}, step ${steps}`,
    ).toEqual(all.map(([id, attributes]) => [id, attributes.map((entry) => titleOf(id, entry))]));
  }
  await world.engine.close();
}

const seeds = Array.from({ length: Math.ceil(STEPS / STEPS_PER_WORLD) }, (_, index) => SEED + index);

test.each(seeds)(
  'random rules, clicks, timers, changes, evictions and restarts agree with a model (seed %i)',
  simulate,
  300_000,
);
