import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

export async function admin({ server, world, tokens, adminToken }, { once, often }) {
  const api = server.as(adminToken);
  const get = (path) => api.request('GET', `/admin/worlds/${world}/${path}`);
  const post = (path, body) => api.request('POST', `/admin/worlds/${world}/${path}`, body);
  const { player } = await server.as(tokens[0]).page(world);
  const all = ['rules', 'stored'];

  await often('status', [], () => get('status'));
  await often('players', ['crowd'], () => get('players'));
  await often('timers', ['stored'], () => get('timers'));
  await often('console', [], (n) => post('console', { script: `return ${n}` }));
  await often('count objects by type', all, () => get('object-types'));
  await often('list objects', ['rules', 'crowd'], () => post('objects/search', {}));
  await once('first search', all, () => post('objects/search', { search: 'player1' }));
  await often('search', ['rules', 'crowd'], () => post('objects/search', { search: 'player1' }));
  await often('sort by name', ['rules', 'crowd'], () => post('objects/search', { sort: 'name' }));
  await often('read an object', ['crowd'], () => get(`objects/${player}`));
  await often('referrers', ['crowd'], () => get(`objects/${player}/referrers`));
  await often('edit an object', [], (n) =>
    post('objects/edit', { ids: [player], changes: [{ attribute: 'name', value: `renamed ${n}` }] }),
  );
  // The first loads the rules into a VM of its own.
  await once('first trace', ['rules', 'crowd'], () => post('why/page', { player }));
  await often('trace a page', ['crowd'], () => post('why/page', { player }));

  const { entries } = await get('history');
  await often('history', [], () => get('history'));
  await often("an object's history", ['stored'], () => get(`history?object=${player}`));
  const at = { seq: entries.at(-1).seq };
  await often('an object as it was', [], () => post('history/state', { object: player, at }));
  const { seq } = entries.find(({ kind }) => kind === 'edit');
  await often('rehearse an undo', [], () => post('history/undo', { seq, dryRun: true }), 3);
  await often('rehearse a rewind', [], () => post('history/rewind', { to: at, dryRun: true }), 3);

  await once('back up', all, () => api.request('POST', '/admin/backups'));
  await once('export', all, () => post('export'));

  const edit = { op: 'add', path: ['functions', 'added_by_form'], set: { script: 'return 1;' } };
  await once('read the rules', ['rules'], () => get('rules'));
  await once('check an edit', ['rules'], () => post('rules/check', { edit }));
  await once('preview an edit', ['rules'], () => post('rules/preview', { edit }));
  await once('apply an edit', all, () => post('rules/edits', { edit }));

  // A bundled game has by now been copied into the data folder.
  const { ruleset, isBundled } = await get('status');
  assert.ok(!isBundled);
  const version = async () => (await api.request('GET', '/admin/worlds'))[0].version;
  await sleep(300);
  const before = await version();
  await once('reload a saved file', all, async () => {
    writeFileSync(join(ruleset, 'saved.xml'), '<functions><saved><script>return 2;</script></saved></functions>');
    for (let polls = 0; (await version()) === before; await sleep(10)) assert.ok(polls++ < 1500, 'it was not loaded');
  });
}
