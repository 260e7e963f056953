// Bots play a served game, and the server's memory is printed each minute. Linux only.
// Usage: npm run soak:bots -- [MINUTES] [BOTS] [GAME]
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { connect } from 'drudge/client';
import { makeCrowd } from '../support/crowd.js';
import { startServer } from '../support/server-process.js';

const [minutes = 30, bots = 500, world = 'tristat'] = process.argv.slice(2);
const data = mkdtempSync(join(tmpdir(), 'drudge-soak-'));
const { tokens } = await makeCrowd(data, Number(bots));
const server = await startServer([world, '--data', data]);
const end = Date.now() + Number(minutes) * 60_000;
const outcomes = {};

/** Clicks about every ten seconds, and now and then leaves and comes back. */
async function play(token) {
  await sleep(Math.random() * 20_000);
  while (Date.now() < end) {
    const game = await connect({ url: server.url, token, world, timeout: 120_000 });
    while (Date.now() < end && game.status !== 'closed' && Math.random() > 0.02) {
      await sleep(Math.random() * 20_000);
      const entries = game.page.panels.flatMap(({ objects }) => objects);
      const links = entries.flatMap(({ id, links }) =>
        links.filter(({ fields }) => !fields).map((link) => ({ id, ...link })),
      );
      const link = links[Math.floor(Math.random() * links.length)];
      const outcome = link
        ? await game.act(link.id, link.action, link.inputs, link.stamp).catch(({ code }) => code)
        : 'idle';
      outcomes[outcome ?? 'done'] = (outcomes[outcome ?? 'done'] ?? 0) + 1;
    }
    game.close();
    await sleep(Math.random() * 8000);
  }
}

let minute = 0;
const reports = setInterval(() => {
  const kilobytes = /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, 'utf8'))[1];
  console.log(`minute ${++minute}: ${Math.round(kilobytes / 1024)} MB, clicks ${JSON.stringify(outcomes)}`);
}, 60_000);
try {
  await Promise.all(tokens.map(play));
} finally {
  clearInterval(reports);
  await server.stop();
  rmSync(data, { recursive: true });
}
