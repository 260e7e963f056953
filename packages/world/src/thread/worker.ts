// The entry of a world's thread.
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { DrudgeError } from '@drudge/protocol';
import { Engine, type Outcome } from '../engine.js';
import type { Task } from '../tasks.js';
import type { FromWorker, ToWorker } from './messages.js';

const port = parentPort as MessagePort;

function send(message: FromWorker): void {
  port.postMessage(JSON.stringify(message));
}

function serve(engine: Engine): void {
  const queue: Task[] = [];
  let [running, closing, tidyDue] = [false, false, false];

  const { players } = engine.world;
  let online = 0;

  function report(outcome: Outcome): void {
    online = players.count;
    send({ ...outcome, online });
  }

  async function work(): Promise<void> {
    if (queue.length > 0) {
      const outcome = await engine.runBatch(queue);
      const { replies, deliveries, faults, trouble } = outcome;
      if (replies.length + deliveries.length + faults.length > 0 || trouble || online !== players.count)
        report(outcome);
    }
    const trouble = engine.tidy(tidyDue);
    tidyDue = false;
    if (trouble) report({ replies: [], deliveries: [], faults: [], trouble });
    if (queue.length > 0) return void setImmediate(work);
    if (!closing) {
      running = false;
      return;
    }
    clearInterval(everySecond);
    await engine.close();
    port.close();
  }

  // Waiting for the event loop's next turn lets all that has arrived join one batch.
  function wake(): void {
    if (!running) setImmediate(work);
    running = true;
  }

  const everySecond = setInterval(() => {
    queue.push([0, 'housekeeping', {}]);
    tidyDue = true;
    wake();
  }, 1000);
  port.on('message', (message: ToWorker) => {
    if (message === null) closing = true;
    else for (const task of JSON.parse(message)) queue.push(task);
    wake();
  });
}

try {
  const engine = await Engine.open(workerData);
  serve(engine);
  send({ opened: engine.opened });
} catch (error) {
  if (!(error instanceof DrudgeError)) throw error;
  send({ failure: error.toJSON() });
}
