// The entry of a world's thread.
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { DrudgeError, messageOf } from '@drudge/protocol';
import { Engine, type Outcome } from '../engine.js';
import { runsAlone, type Task } from '../tasks.js';
import { Follower } from './follower.js';
import { encode, type FromWorker, type ToWorker } from './messages.js';

const port = parentPort as MessagePort;

function send(message: FromWorker): void {
  port.postMessage(encode(message));
}

function serve(engine: Engine): void {
  const queue: Task[] = [];
  let [running, closing, tidyDue] = [false, false, false];

  const { players, changes, options } = engine.world;
  let online = 0;

  function report(outcome: Outcome): void {
    online = players.count;
    send({ ...outcome, online });
  }

  const follower = new Follower(
    () => {
      queue.push([0, 'reload', {}]);
      wake();
    },
    (error) =>
      report({ replies: [], deliveries: [], faults: [], trouble: `cannot watch the rules: ${messageOf(error)}` }),
  );
  let announced = '';

  function announceRules(): void {
    const { opened } = engine;
    const state = JSON.stringify([opened.version, opened.problems]);
    if (state !== announced) send({ opened, change: changes.latest });
    [announced, changes.latest] = [state, undefined];
    if (options.follow) void follower.follow(opened.roots);
  }

  let alarm: NodeJS.Timeout | undefined;

  // Housekeeping comes here every second, so only what is due before then needs an alarm.
  function scheduleTimers(): void {
    const wait = engine.millisecondsToNextTimer;
    clearTimeout(alarm);
    if (wait > 0) alarm = wait < 1000 ? setTimeout(wake, Math.ceil(wait)) : undefined;
    else if (!queue.some(([, name]) => name === 'runTimers')) queue.push([0, 'runTimers', {}]);
  }

  async function work(): Promise<void> {
    if (queue.length > 0) {
      const mayChangeRules = runsAlone(queue[0]);
      const outcome = await engine.runBatch(queue);
      if (mayChangeRules && !outcome.trouble) announceRules();
      const { replies, deliveries, faults, trouble } = outcome;
      if (
        mayChangeRules ||
        replies.length + deliveries.length + faults.length > 0 ||
        trouble ||
        online !== players.count
      )
        report(outcome);
    }
    const trouble = engine.tidy(tidyDue);
    tidyDue = false;
    if (trouble) report({ replies: [], deliveries: [], faults: [], trouble });
    if (!closing) scheduleTimers();
    if (queue.length > 0) return void setImmediate(work);
    if (!closing) {
      running = false;
      return;
    }
    clearInterval(everySecond);
    clearTimeout(alarm);
    await follower.close();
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
    const arrived = performance.now();
    if (message === null) closing = true;
    else for (const [id, name, input] of JSON.parse(message)) queue.push([id, name, input, arrived]);
    wake();
  });
  engine.world.onProgress = (progress): void => send({ progress });
  announceRules();
  wake();
}

try {
  serve(await Engine.open(workerData));
} catch (error) {
  if (!(error instanceof DrudgeError)) throw error;
  send({ failure: error.toJSON() });
}
