// What the benchmarks that run a server share. Memory is read from /proc, so they need Linux.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Api } from 'drudge/client';
import { startServer } from '../support/server-process.js';

/** So that a slow script gives a slow figure, and not an error. */
export const PATIENT_FLAGS = ['--click-ms', '10000', '--eval-ms', '120000'];
export const PATIENT_LIMITS = { click: { milliseconds: 10_000 }, eval: { milliseconds: 120_000 } };

export async function inScratch(work) {
  const folder = mkdtempSync(join(tmpdir(), 'drudge-bench-'));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export async function withServer(args: string[], work) {
  const began = performance.now();
  const server = await startServer([...args, '--no-rate-limit', ...PATIENT_FLAGS]);
  const megabytes = (field) =>
    Number(new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${server.pid}/status`, 'utf8'))[1]) / 1024;
  try {
    return await work({
      url: server.url,
      age: () => performance.now() - began,
      as: (token) => new Api({ url: server.url, token, timeout: 120_000 }),
      megabytes: () => megabytes('VmRSS'),
      peakMegabytes: () => megabytes('VmHWM'),
    });
  } finally {
    await server.stop();
  }
}

/** Like `Promise.all` over a map, with only so many under way at once. */
export async function mapFew(items, work, atOnce = 50) {
  const [results, queue] = [[], items.entries()];
  const drain = async () => {
    for (const [index, item] of queue) results[index] = await work(item, index);
  };
  await Promise.all(Array.from({ length: atOnce }, drain));
  return results;
}
