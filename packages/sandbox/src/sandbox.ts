import type { Boot, Questions, Request, Thrown } from '@drudge/kernel';
import { DrudgeError, type Failure } from '@drudge/protocol';
import type { Compiled, CompiledRules } from './compile/program.js';
import { type Breakdown, Machine } from './machine.js';
import { readStack } from './stack.js';

export interface Call {
  readonly request: Request;
  readonly milliseconds: number;
  readonly script?: Compiled;
}

/** The kernel's answer as JSON, or why the VM was lost instead. */
export type Answer = string | Failure;

/** Host code that uses the VM yields each call, so that it can wait for a new VM without every click paying for a promise. */
export type Steps<T> = Generator<Call, T, Answer>;

export interface SandboxOptions {
  readonly rules: CompiledRules;
  readonly host: Questions;
  readonly megabytes: number;
  boot(): Boot;
}

/** Runs the kernel in QuickJS within budgets, and replaces the VM whenever it is in doubt. */
export class Sandbox {
  #machine: Machine | undefined;
  #callsMade = 0;
  #cachedSize = 0;

  constructor(private readonly options: SandboxOptions) {}

  discard(): void {
    this.#machine = undefined;
  }

  /** Counts text whose contents the VM keeps. Past an eighth of its memory, the cache is emptied between calls. */
  noteCached(characters: number): void {
    this.#cachedSize += characters;
  }

  offTheClock<T>(work: () => T): T {
    return this.#machine ? this.#machine.offTheClock(work) : work();
  }

  onTheClock<T>(work: () => T): T {
    return this.#machine ? this.#machine.onTheClock(work) : work();
  }

  explain({ code, message, stack }: Thrown, script?: Compiled): Failure {
    return code === 'refused'
      ? { code, message }
      : { code, message, frames: readStack(stack, [this.options.rules, script]).frames };
  }

  async start(): Promise<Machine> {
    if (this.#machine) return this.#machine;
    const { rules, host, megabytes, boot } = this.options;
    const started = await Machine.start(rules, boot(), host, megabytes);
    if (!(started instanceof Machine)) {
      const { message, frames } = this.#explainBreakdown(started, { milliseconds: 0 });
      const [frame] = frames ?? [];
      if (!frame) throw new DrudgeError('bad_ruleset', `the rules could not be loaded: ${message}`);
      throw DrudgeError.fromProblems([
        { severity: 'error', file: frame.file, line: frame.line, column: frame.column, message },
      ]);
    }
    [this.#machine, this.#callsMade, this.#cachedSize] = [started, 0, 0];
    return started;
  }

  async drive<T>(steps: Steps<T>): Promise<T> {
    let step = steps.next();
    while (!step.done) {
      const answer = this.#call(this.#machine ?? (await this.start()), step.value);
      if (typeof answer !== 'string') {
        this.discard();
        // What filled the memory may be the cache, or garbage from earlier calls, so a new VM gets one try.
        if (answer.cause === 'memory' && this.#callsMade > 1) continue;
      }
      step = steps.next(typeof answer === 'string' ? answer : this.#explainBreakdown(answer, step.value));
    }
    return step.value;
  }

  #call(machine: Machine, { request, milliseconds, script }: Call): string | Breakdown {
    this.#callsMade++;
    if (this.#cachedSize > (this.options.megabytes * 2 ** 20) / 8) {
      this.#cachedSize = 0;
      const emptied = machine.call('["evict"]', Number.POSITIVE_INFINITY);
      if (typeof emptied !== 'string') return emptied;
    }
    return machine.call(JSON.stringify(request), milliseconds, script);
  }

  #explainBreakdown({ cause, message, stack }: Breakdown, { milliseconds, script }: Omit<Call, 'request'>): Failure {
    const { frames, ring } = readStack(stack, [this.options.rules, script]);
    const chain = ring.length > 0 ? `: ${[...ring, ring[0]].join(' → ')}` : '';
    const messages = {
      time: `the script ran past its budget of ${milliseconds} ms`,
      memory: `the script ran out of memory; the limit is ${this.options.megabytes} MB`,
      depth: `scripts called each other too deeply${chain}`,
      other: message,
    };
    return { code: cause === 'other' ? 'script_error' : 'budget_spent', message: messages[cause], frames };
  }
}
