import { Catalogue } from '@drudge/world/objects/catalogue';
import { select } from '@drudge/world/objects/select';
import fc from 'fast-check';
import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openEngine } from '../support/engine.js';
import { rulesetFile } from '../support/files.js';
import { ON_POSTGRES } from '../support/leases.js';

const RULES = `<thing><attributes>
  <name><class>text</class></name>
  <size><class>number</class><shared>2</shared></size>
  <hot><class>boolean</class></hot>
  <tags><class>array</class><of>text</of></tags>
</attributes></thing>
<big><parents><parent>thing</parent></parents><attributes><size><shared>4</shared></size></attributes></big>`;

async function worldOf(count: number) {
  const world = await openEngine({ ruleset: rulesetFile(RULES) });
  onTestFinished(() => world.engine.close());
  const objects = await world.eval(`return Array.from({ length: ${count} }, () => {
    const values = { name: rpg_pick(['', 'a', 'A', 'ab', 'Ab c', 'b', 'é']), hot: Math.random() < 0.5, tags: rpg_pick([[], ['a'], ['a', 'b']]) };
    const id = rpg_create(rpg_pick(['thing', 'big']), Math.random() < 0.5 ? values : { ...values, size: rpg_random(0, 5) });
    return { id, type: rpg_type(id), ...values, size: rpg_get(id, 'size') };
  });`);
  return { objects: objects.result, state: world.engine.world };
}

const filter = fc.oneof(
  fc.record({
    attribute: fc.constant('size'),
    test: fc.constantFrom('is', 'is_not', 'at_least', 'at_most'),
    value: fc.integer({ min: 0, max: 5 }),
  }),
  fc.record({
    attribute: fc.constant('name'),
    test: fc.constantFrom('is', 'starts_with', 'contains', 'empty'),
    value: fc.constantFrom('a', 'AB', 'b'),
  }),
  fc.record({ attribute: fc.constant('hot'), test: fc.constant('is'), value: fc.boolean() }),
  fc.record({
    attribute: fc.constant('tags'),
    test: fc.constantFrom('contains', 'not_empty'),
    value: fc.constant('b'),
  }),
);
const query = fc.record({
  type: fc.constantFrom(undefined, 'thing', 'big'),
  filters: fc.array(filter, { maxLength: 3 }),
  sort: fc.constantFrom(undefined, 'name', 'size', 'hot', 'tags'),
  descending: fc.boolean(),
  limit: fc.integer({ min: 1, max: 30 }),
});

const folded = (value) => (typeof value === 'string' ? value.toLowerCase() : value);
const TESTS = {
  is: (held, wanted) => held === wanted,
  is_not: (held, wanted) => held !== wanted,
  at_least: (held, wanted) => held >= wanted,
  at_most: (held, wanted) => held <= wanted,
  starts_with: (held, wanted) => held.startsWith(wanted),
  contains: (held, wanted) => held.includes(wanted),
  empty: (held) => held.length === 0,
  not_empty: (held) => held.length > 0,
};

test('the pages of any list add up to a plain filter and sort, whether an index is walked or not', async () => {
  const { objects, state } = await worldOf(120);
  fc.assert(
    fc.property(query, fc.constantFrom(7, 40, 5000), (asked, most) => {
      const { type, filters, sort, descending } = asked;
      const keyOf = (object) => (sort === 'tags' ? object.tags.length : folded(object[sort ?? 'id']));
      const expected = objects
        .filter((object) => type !== 'big' || object.type === 'big')
        .filter((object) => filters.every((one) => TESTS[one.test](folded(object[one.attribute]), folded(one.value))))
        .sort(
          (a, b) => (Number(keyOf(a) > keyOf(b)) - Number(keyOf(a) < keyOf(b)) || a.id - b.id) * (descending ? -1 : 1),
        )
        .map(({ id }) => id);

      const found = [];
      let after;
      do {
        const page = select(new Catalogue(state), { ...asked, after }, most);
        found.push(...page.ids);
        after = page.next;
      } while (after);
      // With no sort, a long list comes in the order of the index that it is read from.
      expect(sort ? found : found.toSorted((a, b) => (a - b) * (descending ? -1 : 1))).toEqual(expected);
    }),
    { seed: 4, numRuns: 300 },
  );
});

test('a page of a long list seeks in indexes, and sorts nothing', async () => {
  const { state } = await worldOf(300);
  const { connection } = state.database;
  const reads = vi.spyOn(connection, 'rows');
  const asks = [
    {},
    { sort: 'size', descending: true },
    { sort: 'name', search: 'a' },
    { sort: 'tags' },
    { filters: [{ attribute: 'size', test: 'at_least', value: 1 }] },
  ];
  for (const asked of asks) {
    const { next } = select(new Catalogue(state), { ...asked, limit: 5 }, 20);
    select(new Catalogue(state), { ...asked, limit: 5, after: next }, 20);
  }
  const queries = new Map(reads.mock.calls.map(([query]) => [query.compile().sql, query]));
  expect(queries.size).toBeGreaterThan(5);
  for (const [text, query] of queries) {
    const plan = ON_POSTGRES
      ? connection.rows(sql`explain ${query}`)
      : connection.file.prepare(`explain query plan ${text}`).raw().all(query.compile().parameters);
    expect(plan.join('\n'), text).toMatch(/SEARCH objects USING (COVERING )?INDEX|Index .* using objects_/);
    expect(plan.join('\n'), text).not.toMatch(/TEMP B-TREE|Seq Scan/);
  }
});
