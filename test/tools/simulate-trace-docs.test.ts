import { expect, test } from 'vitest';
import { examples } from '../docs/pages.js';
import { outputOf } from '../support/commands.js';
import { tempFolder } from '../support/files.js';
import { CLI } from '../support/server-process.js';

const [cellar] = examples('docs/tracing.md', 'xml');
const untimed = (text) => text.replace(/[\d.]+ ms/, '');

test.each(
  ['docs/simulating.md', 'docs/tracing.md'].flatMap((page) =>
    examples(page, 'sh').map((command, index) => [page, index, command, examples(page, 'text')[index]]),
  ),
)('%s: example %i prints what it says', async (_page, _index, command, printed) => {
  const shell = `drudge() { "$0" "${CLI}" "$@"; }\n${command}`;
  const cwd = tempFolder({ 'cellar.xml': cellar });
  expect(untimed(await outputOf('bash', ['-ec', shell, process.execPath], { cwd }))).toBe(untimed(printed));
});
