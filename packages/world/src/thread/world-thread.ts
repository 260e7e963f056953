import { once } from 'node:events';
import type { Worker } from 'node:worker_threads';
import {
  type Click,
  DrudgeError,
  type ErrorCode,
  type Failure,
  messageOf,
  type Progress,
  type RuleChange,
  type ScriptFault,
  type WorldSummary,
} from '@drudge/protocol';
import type { Timing } from '@drudge/protocol/costs';
import { startThread } from '@drudge/sandbox/start-thread';
import type { Outcome } from '../engine.js';
import type { TaskInput, TaskName, TaskResult } from '../tasks.js';
import type { WorldOptions } from '../world-state.js';
import { decode, type Opened, type ToWorker } from './messages.js';

const RESTART_MS = 1000;

export interface WorldEvents {
  /** Told of each batch that had clicks in it. */
  timed?(timing: Timing): void;
  fault?(fault: ScriptFault): void;
  /** New rules run; or with `opened.problems`, the files were not taken and the old rules go on. Also told at the start. */
  rules?(opened: Opened, change: RuleChange | undefined): void;
  /** Storage failed, or the thread died. */
  trouble?(message: string): void;
}

export interface Listener {
  /** A `LiveFrame` as JSON. */
  frame(text: string): void;
  ended(code: ErrorCode): void;
}

export interface LiveConnection {
  act(click: Click): void;
  close(): void;
}

interface Waiter {
  resolve(text: string): void;
  reject(error: DrudgeError): void;
}

/** The main thread's handle on a world, which runs in a thread of its own. A thread that dies is started again. */
export class WorldThread {
  opened!: Opened;
  /** Set while a long change of rules is under way. */
  progress: Progress | undefined;
  #worker: Worker | undefined;
  #closed: Promise<void> | undefined;
  #outbox: string[] = [];
  #lastId = 0;
  #online = 0;
  readonly #waiting = new Map<number, Waiter>();
  readonly #listeners = new Map<number, Listener>();

  private constructor(
    readonly options: WorldOptions,
    private readonly events: WorldEvents,
  ) {}

  static async open(options: WorldOptions, events: WorldEvents = {}): Promise<WorldThread> {
    const thread = new WorldThread(options, events);
    await thread.ask('ping', {});
    return thread;
  }

  get summary(): WorldSummary {
    const { name, title, description, sprite } = this.opened;
    return { name, title, description, sprite, online: this.#online };
  }

  /** The result as JSON, for a caller that only passes it on. */
  askText<N extends TaskName>(name: N, input: TaskInput<N>): Promise<string> {
    return new Promise((resolve, reject) => {
      const id = ++this.#lastId;
      this.#send(id, name, input);
      this.#waiting.set(id, { resolve, reject });
    });
  }

  async ask<N extends TaskName>(name: N, input: TaskInput<N>): Promise<TaskResult<N>> {
    return JSON.parse(await this.askText(name, input));
  }

  watch(account: string, listener: Listener): LiveConnection {
    const watcher = ++this.#lastId;
    this.#send(0, 'watch', { watcher, account });
    this.#listeners.set(watcher, listener);
    return {
      act: (click) => {
        if (this.#listeners.has(watcher) && !this.#closed) this.#send(0, 'actLive', { watcher, click });
      },
      close: () => {
        if (this.#listeners.delete(watcher) && !this.#closed) this.#send(0, 'unwatch', { watcher });
      },
    };
  }

  /** Finishes what was asked, then closes the world. */
  close(): Promise<void> {
    this.#closed ??= this.#stop();
    return this.#closed;
  }

  async #stop(): Promise<void> {
    this.#flush();
    const worker = this.#worker;
    if (!worker) return;
    worker.ref();
    worker.postMessage(null satisfies ToWorker);
    await once(worker, 'exit');
  }

  #send<N extends TaskName>(id: number, name: N, input: TaskInput<N>): void {
    if (this.#closed) throw new DrudgeError('unavailable', `The world "${this.options.name}" is closed.`);
    if (this.#outbox.push(JSON.stringify([id, name, input])) === 1) setImmediate(() => this.#flush());
  }

  #flush(): void {
    if (this.#outbox.length === 0) return;
    this.#worker ??= this.#start();
    this.#worker.ref();
    this.#worker.postMessage(`[${this.#outbox.join()}]` satisfies ToWorker);
    this.#outbox = [];
  }

  #start(): Worker {
    const worker = startThread('worker', this.options);
    let failure: Failure = { code: 'unavailable', message: 'The world stopped before it answered.' };
    worker.on('message', (text: string) => {
      const message = decode(text);
      this.progress = 'progress' in message ? message.progress : undefined;
      if ('opened' in message) {
        this.opened = message.opened;
        this.events.rules?.(message.opened, message.change);
      } else if ('failure' in message) failure = message.failure;
      else if ('replies' in message) this.#receive(message);
    });
    worker.on('error', (error) => {
      this.events.trouble?.(error.stack ?? messageOf(error));
      if (!this.opened) failure = { code: 'unavailable', message: `the world could not start: ${messageOf(error)}` };
    });
    worker.on('exit', () => {
      this.#worker = undefined;
      this.#outbox = [];
      // A world in memory went with its thread, and a new one must not pass for it.
      if (this.options.data === undefined) this.#closed ??= Promise.resolve();
      // Its timers must go on, even if nobody asks it anything.
      if (this.opened && !this.#closed) setTimeout(() => this.ask('ping', {}).catch(() => {}), RESTART_MS).unref();
      for (const waiter of this.#waiting.values()) waiter.reject(DrudgeError.from(failure));
      for (const listener of this.#listeners.values()) listener.ended('unavailable');
      this.#waiting.clear();
      this.#listeners.clear();
    });
    return worker;
  }

  #receive({ replies, deliveries, faults, trouble, timing, online }: Outcome & { online: number }): void {
    this.#online = online;
    if (timing) this.events.timed?.(timing);
    if (trouble) this.events.trouble?.(trouble);
    for (const fault of faults) this.events.fault?.(fault);
    for (const delivery of deliveries) {
      const listener = this.#listeners.get(delivery[0]);
      if (delivery[1] !== null) listener?.frame(delivery[1]);
      else if (this.#listeners.delete(delivery[0])) listener?.ended(delivery[2]);
    }
    for (const [id, result] of replies) {
      const waiter = this.#waiting.get(id);
      this.#waiting.delete(id);
      if (typeof result === 'string') waiter?.resolve(result);
      else waiter?.reject(DrudgeError.from(result));
    }
    // A program that forgets to close a world should still end. All that it was told is on disk.
    if (this.#waiting.size + this.#listeners.size === 0 && !this.#closed) this.#worker?.unref();
  }
}
