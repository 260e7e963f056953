// The admin's list of objects in a large world, over HTTP: `tsx test/bench/browse.ts [OBJECTS]`.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { drudge } from '../support/commands.js';
import { startServer } from '../support/server-process.js';
import { medianOf } from './measure.js';

const OBJECTS = Number(process.argv[2] ?? 1_000_000);
const AT_ONCE = 25_000;
const KINDS = 10;
const RULES = `<thing><attributes>
  <name><class>text</class></name>
  <price><class>number</class></price>
  <weight><class>number</class><shared>3</shared></weight>
  <location><class>object</class></location>
</attributes></thing>
${Array.from({ length: KINDS }, (_, kind) => `<kind${kind}><parents><parent>thing</parent></parents></kind${kind}>`).join('\n')}`;

const QUERIES = {
  list: {},
  'list of one type, newest first': { type: 'kind3', descending: true },
  'sort by a number': { sort: 'price', descending: true },
  'sort by a shared value': { sort: 'weight' },
  'search for a name': { search: 'thing 777' },
  'filter to a few': { filters: [{ attribute: 'location', test: 'is', value: 1001 }], sort: 'name' },
  'filter to many': { filters: [{ attribute: 'price', test: 'at_least', value: 500 }] },
  'filter with no index (one stretch)': { filters: [{ attribute: 'name', test: 'contains', value: 'nothing' }] },
};

const folder = mkdtempSync(join(tmpdir(), 'drudge-bench-'));
const [ruleset, data] = [join(folder, 'w.xml'), join(folder, 'data')];
writeFileSync(ruleset, RULES);
const account = { name: 'Root', password: 'correct horse' };
await drudge(['user', 'add', account.name, '--admin', '--data', data], { input: account.password });
const server = await startServer([ruleset, '--data', data, '--no-rate-limit']);
let token = '';

async function post(path: string, body: object) {
  const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
  const response = await fetch(`${server.url}/api/${path}`, { method: 'POST', headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

async function timed(query: object) {
  const began = performance.now();
  const { rows } = await post('admin/worlds/w/objects/search', { ...query, columns: ['price', 'weight', 'location'] });
  return { ms: Math.round(performance.now() - began), rows: rows.length };
}

try {
  ({ token } = await post('sessions', account));
  for (let made = 0; made < OBJECTS; made += AT_ONCE) {
    const script = `for (let n = ${made}; n < ${Math.min(made + AT_ONCE, OBJECTS)}; n++)
      rpg_create('kind' + (n % ${KINDS}), { name: 'thing ' + n, price: (n * 7919) % 1000, location: n % 100 ? n - (n % 100) + 1 : 0 });`;
    await post('worlds/w/eval', { script });
  }
  const results = {};
  for (const [name, query] of Object.entries(QUERIES)) {
    const first = await timed(query);
    results[name] = { 'first ms (may build an index)': first.ms, ...(await medianOf(() => timed(query))) };
  }
  console.log(`${OBJECTS.toLocaleString()} objects`);
  console.table(results);
} finally {
  await server.stop();
  rmSync(folder, { recursive: true, force: true });
}
