// Every feature through each interface, at its usual size and at ten times that.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { makeCrowd } from '../support/crowd.js';
import { inScratch, withServer } from './served.js';
import { admin } from './wide/admin.js';
import { authoring, data } from './wide/commands.js';
import { library } from './wide/library.js';
import { app, closeBrowser, http, populate, socket } from './wide/serving.js';
import { subjectsAt } from './wide/subjects.js';
import { HEAD, Table } from './wide/table.js';

async function start({ server }, { note }) {
  await note('to the first answer', ['rules'], () => server.as().worlds().then(server.age));
  await note('idle memory, MB', ['rules'], server.megabytes);
}

const SERVED = { start, http, socket, app, admin };
const PARTS = { library, authoring, ...SERVED, data };

function printScriptSize() {
  const folder = new URL('../../dist/play-ui/static/', import.meta.url);
  const scripts = readdirSync(folder).filter((file) => file.endsWith('.js'));
  const bytes = scripts.reduce((sum, file) => sum + gzipSync(readFileSync(new URL(file, folder))).length, 0);
  console.log(`The player's app has ${(bytes / 1000).toFixed(1)} kB of gzipped script.`);
}

async function tour(subject, parts, clockFor) {
  const guarded = (name, work) => clockFor(name).note('the rest', [], async () => void (await work()));
  async function run(names, more = {}) {
    for (const name of names.filter((name) => parts.includes(name)))
      await guarded(name, () => PARTS[name]({ ...subject, ...more }, clockFor(name)));
  }
  await run(['library', 'authoring']);
  if (!parts.some((name) => name in SERVED || name === 'data')) return;
  const folder = join(subject.folder, 'data');
  const crowd = await makeCrowd(folder, subject.players);
  const serving = (work) => withServer([subject.ruleset, '--data', folder], (server) => work({ ...crowd, server }));
  await guarded('serving', async () => {
    await serving((more) => populate({ ...subject, ...more }));
    // Before the admin changes the rules, so that a replay runs the whole journal under one version of them.
    await run(['data']);
    await serving((more) => run(Object.keys(SERVED), more));
  });
}

/** `names` are parts and subjects; of a kind that none is named, all run. Gives whether nothing failed. */
export async function wide(names: string[], scale: number) {
  const subjects = subjectsAt(scale);
  const known = [...Object.keys(PARTS), ...Object.keys(subjects)];
  const unknown = names.find((name) => !known.includes(name));
  if (unknown) throw new Error(`there is no "${unknown}"; choose from ${known.join(', ')}`);
  const chosen = (among) => {
    const named = Object.keys(among).filter((name) => names.includes(name));
    return named.length > 0 ? named : Object.keys(among);
  };
  printScriptSize();
  console.log(HEAD);
  const flagged = [];
  for (const name of chosen(subjects)) {
    const table = new Table(name, subjects[name].grows);
    for (const [column, times] of [1, 10].entries()) {
      await inScratch((folder) => {
        const made = subjects[name].make(folder, times);
        const subject = { ...made, folder, world: basename(made.ruleset), isLarge: times > 1 };
        return tour(subject, chosen(PARTS), (part) => table.clockFor(part, column));
      });
    }
    for (const { text } of table.lines) console.log(text);
    flagged.push(...table.lines.filter(({ flag }) => flag));
  }
  await closeBrowser();
  console.log(flagged.length > 0 ? '\nTo look into:' : '\nNothing grows faster than its job.');
  for (const { text } of flagged) console.log(text);
  return !flagged.some(({ failure }) => failure);
}
