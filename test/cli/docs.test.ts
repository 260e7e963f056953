import { spawnSync } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { drudge, outputOf } from '../support/commands.js';
import { tempFolder } from '../support/files.js';
import { CLI, startServer } from '../support/server-process.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const read = (page: string) => readFileSync(join(ROOT, 'docs', page), 'utf8');
const captures = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((match) => match[1]);
const examples = (page: string, language: string) =>
  captures(read(page), new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms'));
/** A comment at the end of an example's line is what that line prints. */
const promised = (example: string) => `${captures(example, / (?:\/\/|#) (.*)$/gm).join('\n')}\n`;

async function served() {
  const { url, stop } = await startServer(['drudge', '--data', tempFolder()]);
  onTestFinished(() => stop());
  return { ...process.env, URL: url };
}

test.each(examples('library.md', 'js'))('example %# of library.md prints what it says', async (example) => {
  const env = example.includes('env.URL') ? await served() : process.env;
  const args = ['--input-type=module', '-e', example];
  expect(await outputOf(process.execPath, args, { cwd: ROOT, env })).toBe(promised(example));
});

test('the example of running.md prints what it says', async () => {
  const [cwd, bin] = [tempFolder(), tempFolder()];
  symlinkSync(CLI, join(bin, 'drudge'));
  const [example] = examples('running.md', 'sh');
  const env = { ...process.env, PATH: bin + delimiter + process.env.PATH };
  expect(await outputOf('bash', ['-ec', example], { cwd, env })).toBe(promised(example));
});

test('running.md has every option of serve, and the true default of each budget', async () => {
  const help = (await drudge(['serve', '--help'])).stdout;
  const rows = read('running.md').replaceAll(',', '');
  for (const option of captures(help, /^ {2}(--[\w-]+)/gm)) expect(rows).toContain(`| \`${option}`);
  const budgets = [...help.split('Limits:')[1].matchAll(/(--[\w-]+) <n>.*?default:\s+(\d+)/gs)];
  expect(budgets).not.toEqual([]);
  for (const [, option, value] of budgets) expect(rows).toContain(`| \`${option}\` | ${value} |`);
});

test.skipIf(spawnSync('curl', ['--version']).error)(
  'the example of http.md clicks, and its table has every route outside /api/admin',
  async () => {
    const env = await served();
    const page = JSON.parse(await outputOf('bash', ['-ec', examples('http.md', 'sh')[0]], { env }));
    expect(page).toMatchObject({ player: expect.any(Number), panels: expect.any(Array) });
    const { paths } = await (await fetch(`${env.URL}/api/openapi.json`)).json();
    const routes = Object.entries(paths)
      .filter(([path]) => !path.startsWith('/api/admin/'))
      .flatMap(([path, methods]) =>
        Object.keys(methods).map(
          (method) =>
            `${method.toUpperCase()} ${path.replace('{world}', 'W').replace('{*}', 'PATH').replace('{file}', 'FILE')}`,
        ),
      );
    expect(captures(read('http.md'), /^\| `([A-Z]+ \/api\S+)`/gm).sort()).toEqual(routes.sort());
  },
);
