import { expect, test } from 'vitest';
import { codeIn, read, table } from './pages.js';

test('the table of packages is what the linter enforces', () => {
  const enforced = JSON.parse(read('biome.json')).overrides.flatMap(({ includes, linter }) => {
    const allowed = linter?.rules.style?.noRestrictedImports?.options.patterns[0].group;
    const names = allowed?.flatMap((pattern) => pattern.match(/^!@drudge\/(?!protocol)([\w-]+)$/)?.[1] ?? []);
    return names ? [[includes[0].match(/([\w-]+)\/src/)[1], names.sort()]] : [];
  });
  const stated = table('docs/architecture.md', 'Package').map(([name, , uses]) => [
    ...codeIn(name),
    codeIn(uses).sort(),
  ]);
  expect(Object.fromEntries(stated)).toEqual(Object.fromEntries(enforced));
});
