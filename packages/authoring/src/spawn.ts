import { startThread } from '@drudge/sandbox/start-thread';

/** Starts the thread `NAME-thread.ts`, and gives its one message once it has ended. */
export function spawn<T>(name: string, workerData: object): Promise<T> {
  const worker = startThread(`${name}-thread`, workerData);
  return new Promise((resolve, reject) => {
    worker.once('message', (message: T) => worker.once('exit', () => resolve(message)));
    worker.once('error', reject);
  });
}
