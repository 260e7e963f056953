import { withKeys } from '@drudge/ruleset/edit/declare-object';
import { diffLines } from 'diff';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Draft } from './draft.js';

const FILES = {
  'a.xml': `<?xml version='1.0'?>
<!-- first -->
<drudge>
  <ruleset><name>Odd &#38; ends</name></ruleset>
  <types>
    <!-- second -->
    <t0 >
      <name><![CDATA[Zero]]></name>   <!-- third -->
      <attributes>
        <m0><class>text</class></m0>

        <m1>
          <class>text</class>
        </m1 >
      </attributes>
      <actions><m0><action><![CDATA[ return 1; ]]></action></m0></actions>
    </t0>
    <t1/>
  </types>
</drudge>
`,
  'b.xml': `<t2><actions><m1><action>return 1 &lt; 2;</action></m1></actions><attributes/></t2>
<!-- last -->`,
};
const START = {
  'types/t0': { name: 'Zero' },
  'types/t0/attributes/m0': { class: 'text' },
  'types/t0/attributes/m1': { class: 'text' },
  'types/t0/actions/m0': { action: 'return 1;' },
  'types/t1': {},
  'types/t2': {},
  'types/t2/actions/m1': { action: 'return 1 < 2;' },
};

const PIECES = ['<', '&', '&lt;', ']]>', '<![CDATA[', '</action>', '<!--', '-->', '?>', '"', "'", '$&', 'é😀', 'a'];
const joined = (pieces) => fc.array(fc.constantFrom(...pieces), { maxLength: 6 }).map((some) => some.join(''));
const text = joined([...PIECES, ' ', '\t', '\n', '\r', '\uFEFF', '\0']);
const statement = fc.oneof(
  joined(PIECES).map((typed) => `String(${JSON.stringify(typed)});`),
  joined(['\n', ' ', 'a', '<']).map((typed) => `String(\`${typed}\`);`),
  fc.constant('if (1 < 2 && true) {\n  String();\n\n}'),
);
const script = fc.array(statement, { maxLength: 3 }).map((statements) => statements.join('\n'));
const typedValue = fc.oneof(
  fc.record({ class: fc.constant('text'), of: fc.constant(undefined), default: text }),
  fc.record({ class: fc.constant('number'), of: fc.constant(undefined), default: fc.integer() }),
  fc.record({ class: fc.constant('array'), of: fc.constant('text'), default: fc.array(text, { maxLength: 3 }) }),
  fc.record({ class: fc.constant('map'), of: fc.constant('text'), default: fc.dictionary(text, text, { maxKeys: 3 }) }),
);
const step = fc.record({
  op: fc.constantFrom('add', 'add', 'change', 'change', 'reset', 'rename', 'delete'),
  pick: fc.nat(),
  group: fc.constantFrom('types', 'attributes', 'actions'),
  text,
  script,
  typedValue,
});

/** The edit that a step stands for, which is also carried out on `model`: own properties by path. */
function nextEdit(model, { op, pick, group, text, script, typedValue }, fresh) {
  const paths = Object.keys(model).filter((path) => op !== 'add' || path.split('/').length === 2);
  const picked = paths[pick % paths.length];
  const adds = op === 'add' || !picked;
  const path = !adds ? picked : group === 'types' || !picked ? `types/${fresh}` : `${picked}/${group}/${fresh}`;
  const family = Object.keys(model).filter((other) => `${other}/`.startsWith(`${path}/`));
  const kind = path.split('/').at(-2);

  if (adds || op === 'change') {
    const { of, ...value } = typedValue;
    const extra = { types: {}, attributes: { ...value, ...(of && { of }) }, actions: { action: script } }[kind];
    const [set, reset] = [{ name: text, ...extra }, kind === 'attributes' && !of ? ['of'] : []];
    model[path] = { ...model[path], ...set };
    for (const name of reset) delete model[path][name];
    return [adds ? 'add' : 'change', path, { set, reset }];
  }
  if (op === 'reset') {
    delete model[path].name;
    return ['change', path, { reset: ['name'] }];
  }
  const renamed = path.replace(/[^/]+$/, fresh);
  if (op === 'rename' && kind !== 'actions') model[path].was = path.split('/').at(-1);
  for (const member of family) {
    if (op === 'rename') model[renamed + member.slice(path.length)] = model[member];
    delete model[member];
  }
  return [op, path, op === 'rename' ? { to: fresh } : {}];
}

function readBack(draft) {
  const model = {};
  for (const type of draft.ruleset.types.values()) {
    model[`types/${type.key}`] = draft.read(`types/${type.key}`).own;
    expect(type.name ?? '').toBe(model[`types/${type.key}`].name ?? '');
    for (const group of ['attributes', 'actions']) {
      for (const { key, initial } of type[group].values()) {
        const path = `types/${type.key}/${group}/${key}`;
        model[path] = { ...draft.read(path).own, ...(initial && { default: withKeys(initial) }) };
      }
    }
  }
  return model;
}

/** The stretch of a file that an edit may touch: the declaration, or the group that it is alone in. */
function reach(draft, op, path) {
  const [, key, group, name] = path.split('/');
  const type = draft.ruleset.types.get(key);
  return !name || op === 'add' || op === 'delete' ? type?.at : type[group].get(name).at;
}

const savedAs = fc.constantFrom(
  (file) => file,
  (file) => `\uFEFF${file.replaceAll('\n', '\r\n').replaceAll('  ', '\t')}`,
);

test('any run of edits reads back as the edited model, and leaves all other bytes alone', () => {
  fc.assert(
    fc.property(savedAs, fc.array(step, { minLength: 1, maxLength: 12 }), (save, steps) => {
      const draft = new Draft(Object.fromEntries(Object.entries(FILES).map(([path, file]) => [path, save(file)])));
      const model = structuredClone(START);
      for (const [index, one] of steps.entries()) {
        const [op, path, rest] = nextEdit(model, one, `n${index}`);
        const [before, at] = [{ ...draft.files }, reach(draft, op, path)];
        draft.edit(op, path, rest);
        expect(draft.errors).toEqual([]);
        expect(readBack(draft)).toEqual(model);

        for (const [file, old] of Object.entries(before)) {
          const now = draft.files[file];
          if (old.includes('\r\n')) expect(now).not.toMatch(/(?<!\r)\n/);
          if (!at)
            expect(diffLines(old, now).filter(({ removed, value }) => removed && !/<types>/.test(value))).toEqual([]);
          else if (at.file.name !== `/w/${file}`) expect(now).toBe(old);
          else {
            const head = op === 'delete' ? old.slice(0, at.start).trimEnd() : old.slice(0, at.start);
            expect([now.slice(0, head.length), now.slice(now.length - old.length + at.end)]).toEqual([
              head,
              old.slice(at.end),
            ]);
          }
        }
      }
      expect(Object.values(draft.files).join()).toMatch(/<!-- first -->.*<!-- second -->.*<!-- last -->/s);
    }),
    { seed: 3, numRuns: 150 },
  );
});
