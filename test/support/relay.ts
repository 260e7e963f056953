import { once } from 'node:events';
import { Worker } from 'node:worker_threads';

/** Runs in a thread of its own, since a world on the test's thread blocks it while it waits for the database. */
const RELAY = `
  const { connect, createServer } = require('node:net');
  const { parentPort, workerData: { port, state } } = require('node:worker_threads');
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ port, host: '127.0.0.1', noDelay: true });
    const pass = (to, data) => (state[0] > 0 ? setTimeout(() => to.write(data), state[0]) : to.write(data));
    let committing = false;
    near.on('data', (data) => {
      committing ||= state[2] === 1 && data.includes('; commit');
      if (state[1] === 0) pass(far, data);
    });
    far.on('data', (data) => {
      if (!committing) return void (state[1] === 0 && near.write(data));
      if (!data.includes('COMMIT')) return;
      state[2] = 0;
      near.destroy();
    });
    for (const [one, other] of [[near, far], [far, near]]) one.on('error', () => {}).on('close', () => state[1] === 0 && other.destroy());
  }).listen(0, '127.0.0.1', () => parentPort.postMessage(server.address().port));
`;

/** Stands between a program and a database on loopback, and can make the way slow or bad. */
export async function startRelay(url: string) {
  const state = new Int32Array(new SharedArrayBuffer(12));
  const worker = new Worker(RELAY, { eval: true, workerData: { port: Number(new URL(url).port), state } });
  const [port] = await once(worker, 'message');
  return {
    url: Object.assign(new URL(url), { port }).href,
    /** Adds this much to each round trip. */
    delay: (milliseconds: number) => Atomics.store(state, 0, milliseconds),
    /** Nothing passes, and neither end is told. */
    cut: (isCut: boolean) => Atomics.store(state, 1, Number(isCut)),
    /** The next commit is made, and the connection breaks before its answer. */
    loseNextCommitAnswer: () => Atomics.store(state, 2, 1),
    stop: () => worker.terminate(),
  };
}
