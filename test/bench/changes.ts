// Times changes of rules, and a large tick. Usage: tsx test/bench/changes.ts
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { openWorld } from 'drudge';
import { Api, connect } from 'drudge/client';
import { startServer } from '../support/server-process.js';
import { writeGeneratedRules } from './generated.js';

const scratch = mkdtempSync(join(tmpdir(), 'drudge-bench-'));
const folder = () => mkdtempSync(join(scratch, 'w'));
const sorted = (numbers) => numbers.toSorted((a, b) => a - b);

async function saveToPage() {
  const rules = folder();
  writeGeneratedRules(rules, 200);
  const view = (title) =>
    `<actor amend="yes"><attributes><view><class>figured</class><get>return [{ title: '${title}' }]</get></view></attributes></actor>`;
  const file = join(rules, 'types-0.xml');
  const types = readFileSync(file, 'utf8');
  const server = await startServer([rules, '--data', folder()]);
  const token = await new Api({ url: server.url }).register('Ann', 'a long password');
  const game = await connect({ url: server.url, token, world: rules.split(/[\\/]/).at(-1) });
  const times = [];
  for (let save = 0; save < 11; save++) {
    await sleep(500);
    const began = performance.now();
    writeFileSync(file, types + view(`save ${save}`));
    await new Promise((resolve) => game.subscribe(() => game.page.panels[0].title === `save ${save}` && resolve(0)));
    times.push(performance.now() - began);
  }
  game.close();
  await server.stop();
  console.log(`save to page, 200 types: median ${sorted(times)[5].toFixed(0)} ms, first ${times[0].toFixed(0)} ms`);
}

const herd = (more = '') => `
  <actor>
    <attributes>
      <name><class>text</class></name><hp><class>number</class></hp><awake><class>boolean</class></awake>${more}
      <view><class>figured</class><get>return [{ objects: [$object] }]</get></view>
    </attributes>
    <actions><rest><action>rpg_call($object, 'heal')</action></rest></actions>
    <methods><heal><every>2</every><when>awake</when><script>rpg_set($object, 'hp', rpg_get($object, 'hp') + 1)</script></heal></methods>
  </actor>`;

async function withHerd(idle: number, awake: number) {
  const options = { ruleset: join(folder(), 'w.xml'), data: folder() };
  writeFileSync(options.ruleset, herd());
  const world = await openWorld(options);
  for (let made = 0; made < idle; made += 50_000)
    await world.eval("for (let i = 0; i < 50000; i++) rpg_create('actor', { name: 'mob' + i })");
  await world.eval(`for (let i = 0; i < ${awake}; i++) rpg_create('actor', { awake: true })`);
  await world.close();
  return options;
}

async function addAttribute() {
  const options = await withHerd(100_000, 0);
  const timeOpening = async () => {
    const began = performance.now();
    const world = await openWorld(options);
    const took = performance.now() - began;
    await world.close();
    return took.toFixed(0);
  };
  const plain = await timeOpening();
  writeFileSync(options.ruleset, herd('<gold><class>number</class><default>5</default></gold>'));
  console.log(`opening 100,000 objects: ${plain} ms as they are, ${await timeOpening()} ms adding an attribute`);
}

/** The last object to tick tells when a tick is over; clicks go on all the while. */
async function tick(idle: number) {
  const options = await withHerd(idle, 10_000);
  const began = performance.now();
  const world = await openWorld(options);
  const player = await world.join('Ann');
  await world.act(player, player, 'rest');
  const firstClick = performance.now() - began;
  const [ticks, clicks] = [[], []];
  const isTicking = () => world.eval(`return rpg_get(${idle + 1}, 'hp') > rpg_get(${idle + 10_000}, 'hp')`);
  const behind = await isTicking();
  if (behind) await world.eval(`rpg_set(${idle + 10_000}, 'hp', rpg_get(${idle + 1}, 'hp'))`);
  while (ticks.length < 7) {
    let start = 0;
    for (let sent = performance.now(); !(await isTicking()); sent = performance.now()) start = sent;
    do {
      const sent = performance.now();
      await world.act(player, player, 'rest');
      clicks.push(performance.now() - sent);
    } while (await isTicking());
    ticks.push(performance.now() - start);
  }
  await world.close();
  const p99 = sorted(clicks)[Math.floor(clicks.length * 0.99)];
  console.log(
    `10,000 ticking among ${idle.toLocaleString('en')} idle: a tick ${sorted(ticks)[3].toFixed(0)} ms, clicks during it p99 ${p99.toFixed(1)} ms; first click ${firstClick.toFixed(0)} ms after opening`,
  );
}

try {
  await saveToPage();
  await addAttribute();
  await tick(0);
  await tick(1_000_000);
} finally {
  rmSync(scratch, { recursive: true });
}
