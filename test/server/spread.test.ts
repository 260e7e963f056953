import { likelyAddress } from '@drudge/server/cluster/address';
import { Roster } from '@drudge/server/cluster/roster';
import { worldsToClaim, worldToShed } from '@drudge/server/cluster/spread';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const server = (id, more = {}) => ({ id, address: `http://${id}`, silent: 0, steady: 60_000, news: {}, ...more });
const world = (name, owner, more = {}) => ({
  name,
  owner,
  schema: name,
  fence: 1,
  settings: {},
  report: { fence: 1, opened: {} },
  ...more,
});
const claims = (self, worlds, servers) => worldsToClaim(new Roster(self, worlds, servers)).map(({ name }) => name);

test('from any start, the servers come to rest with even shares', () => {
  const owners = fc.array(fc.constantFrom(null, 'gone', 's0', 's1', 's2', 's3'), { maxLength: 20 });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 5 }), owners, (count, owners) => {
      const servers = Array.from({ length: count }, (_, index) => server(`s${index}`));
      const worlds = owners.map((owner, index) => world(`w${index}`, owner));
      const step = () => {
        const rosters = servers.map(({ id }) => new Roster(id, worlds, servers));
        const moves = rosters.flatMap((roster) => [
          ...worldsToClaim(roster).map((one) => [one, roster.self]),
          ...[worldToShed(roster)].flatMap((one) => (one ? [[one, null]] : [])),
        ]);
        expect(new Set(moves.map(([one]) => one)).size).toBe(moves.length);
        for (const [one, owner] of moves) one.owner = owner;
        return moves.length;
      };
      for (let steps = 0; step() > 0; steps++) expect(steps).toBeLessThan(2 * worlds.length);
      const shares = servers.map(({ id }) => worlds.filter(({ owner }) => owner === id).length);
      expect(shares.reduce((sum, share) => sum + share)).toBe(worlds.length);
      expect(Math.max(...shares) - Math.min(...shares)).toBeLessThan(2);
    }),
    { seed: 9 },
  );
});

test('the first server to find the database back takes nothing from those that have not yet', () => {
  const [worlds, silent] = [[world('w', 'b')], server('b', { silent: 30_000 })];

  expect(claims('a', worlds, [server('a', { steady: 0 }), silent])).toEqual([]);
  expect(claims('a', worlds, [server('a'), silent])).toEqual(['w']);
});

test('a command keeps its world, and neither it nor a server that is leaving is given one', () => {
  const servers = [server('a', { address: null }), server('b', { news: { leaving: true } }), server('c')];
  const worlds = [
    world('held', 'a'),
    world('one', null),
    world('two', null),
    world('shut', null, { settings: { closed: true } }),
  ];

  expect(claims('c', worlds, servers)).toEqual(['one', 'two']);
});

test('a world that cannot open is not passed around', () => {
  const worlds = ['one', 'two'].map((name) => world(name, 'a', { report: { fence: 1, failure: {} } }));

  expect(worldToShed(new Roster('a', worlds, [server('a'), server('b')]))).toBeUndefined();
});

test.each([
  ['http://10.0.0.5:3000', '10.9.9.9', 'http://10.0.0.5:3000'],
  ['http://0.0.0.0:3000', '10.9.9.9', 'http://10.9.9.9:3000'],
  ['http://[::]:3000', 'fd00::9', 'http://[fd00::9]:3000'],
])('a server at %s that the database sees at %s is looked for at %s', async (url, seen, address) => {
  expect(await likelyAddress(url, { ownHost: async () => seen })).toBe(address);
});
