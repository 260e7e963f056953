// Adds a data folder in today's stored format: npx tsx test/format/make-fixture.ts NAME. One that is committed is never made again.
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Accounts } from '@drudge/server/accounts/accounts';
import { writeSettings } from '@drudge/store/world-settings';
import { ANN, BEGAN, FIXTURES, openStored, PASSWORD, VALUES } from './fixture.js';

const target = join(FIXTURES, process.argv[2] ?? '');
if (!process.argv[2] || existsSync(target)) throw new Error('Name a fixture that does not exist yet.');
const xml = readFileSync(new URL('rules.xml', import.meta.url), 'utf8');
const data = mkdtempSync(join(tmpdir(), 'drudge-'));
const folder = join(data, 'worlds/keep');
const writeRules = (text) => writeFileSync(join(folder, 'rules/ruleset.xml'), text);
mkdirSync(join(folder, 'rules'), { recursive: true });
writeSettings(folder, { made: true });
writeRules(xml);

const accounts = new Accounts(data);
const ann = await accounts.add('Ann', PASSWORD, true);
await accounts.setStanding(await accounts.add('Zoë', PASSWORD), { banned: true });
await accounts.store.close();

const world = await openStored(data, BEGAN);
async function ask(name, input) {
  const { failure } = (await world.ask(name, input)) ?? {};
  if (failure) throw new Error(failure.message);
}
const earn = (key) => ask('act', { who: { player: ANN }, click: { object: ANN, action: 'earn', key } });

await ask('join', { account: ann.id, name: 'Ann' });
await ask('eval', {
  script: `
    for (const [name, value] of Object.entries(${JSON.stringify(VALUES)})) rpg_set(${ANN}, name, value);
    rpg_set(${ANN}, 'motto', 'Lose nothing');
    rpg_set(${ANN}, 'yard', ['###', '#..']);
    rpg_set_tile(${ANN}, { x: 2, y: 1 }, '#');
    rpg_after(1, ${ANN}, 'trip');
    rpg_after(100, ${ANN}, 'earn', 10);
    rpg_set_message({ sprite: 'face.png' }, ${ANN});`,
});
await earn('first');
await ask('advance', { seconds: 10 });
writeRules(xml.replace(/ *<motto>.*\n/, ''));
await ask('reload', {});
world.engine.tidy(true);

// The rest is only in the journal, as after a crash.
await ask('eval', { script: "rpg_create('chest'); rpg_destroy(rpg_create('chest'))" });
await earn('second');
world.engine.world.database.close();

cpSync(data, target, { recursive: true, filter: (path) => !/(lock|backups|safety)$/.test(path) });
rmSync(data, { recursive: true });
