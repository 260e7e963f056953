import { DrudgeError } from '@drudge/protocol';
import { startThread } from '@drudge/sandbox/start-thread';
import type { Tools } from './play-thread.js';

/** Runs tests or bots on a thread of their own. */
export function launch<T extends keyof Tools>(
  tool: T,
  options: Parameters<Tools[T]>[0],
  report: Parameters<Tools[T]>[1],
): Promise<Awaited<ReturnType<Tools[T]>>> {
  const worker = startThread('play-thread', { tool, options });
  return new Promise((resolve, reject) => {
    worker.on('error', reject).on('message', ({ event, failure, result }) => {
      if (event) report(event);
      else if (failure) reject(DrudgeError.from(failure));
      else resolve(result);
    });
  });
}
