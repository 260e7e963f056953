import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Boot, Questions } from '@drudge/kernel';
import { INSTALL_ROOT } from '@drudge/protocol/install-root';
import {
  type EmscriptenModuleLoaderOptions,
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
  RELEASE_SYNC,
} from 'quickjs-emscripten';
import type { Compiled } from './compile/program.js';
import { Deadline } from './deadline.js';
import { withHardStop } from './hard-stop.js';
import { compileFully, quickjsModule } from './quickjs-module.js';
import { STACK_BYTES } from './stack-size.js';
import { Wire } from './wire.js';

const PAGES_PER_MEGABYTE = 16;
/** How long QuickJS is given to stop by itself, which leaves a stack to show. */
const GRACE_MS = 250;
/** Turns of the built-ins' loops between looks at the clock. */
const FUEL = 20_000;

/** Why a machine can no longer be trusted. */
export interface Breakdown {
  readonly cause: 'time' | 'memory' | 'depth' | 'other';
  readonly message: string;
  readonly stack: string;
}

let kernel: string | undefined;

/**
 * One QuickJS with the kernel and the rules in it. It has a WebAssembly instance to itself and is never disposed of:
 * dropping it frees everything, whatever state it was left in.
 */
export class Machine {
  /** Set while QuickJS has called the host, where the library would catch an error. */
  #inHost = false;
  #grace: Deadline | undefined;
  readonly #deadline = new Deadline();
  #tripped: 'time' | 'memory' | undefined;
  #hostError: unknown;
  #context!: QuickJSContext;
  #wire!: Wire;
  #entry!: QuickJSHandle;

  static async start(rules: Compiled, boot: Boot, host: Questions, megabytes: number): Promise<Machine | Breakdown> {
    kernel ??= readFileSync(join(INSTALL_ROOT, 'dist/kernel.js'), 'utf8');
    compileFully();
    const machine = new Machine();
    // QuickJS's own memory limit does not hold, so the memory is fixed. An attempt to grow it is how exhaustion shows.
    const pages = Math.round(megabytes * PAGES_PER_MEGABYTE);
    const wasmMemory = new WebAssembly.Memory({ initial: pages, maximum: pages });
    wasmMemory.grow = (): never => {
      machine.#tripped ??= 'memory';
      throw new RangeError('the memory is fixed');
    };
    const drudge = { poll: (): number => machine.#poll() };
    const emscriptenModule: EmscriptenModuleLoaderOptions = {
      instantiateWasm(imports, receive) {
        const instance = new WebAssembly.Instance(quickjsModule(), { ...machine.#watched(imports), drudge });
        receive(instance);
        return instance.exports;
      },
    };
    const quickjs = await newQuickJSWASMModuleFromVariant(newVariant(RELEASE_SYNC, { emscriptenModule, wasmMemory }));
    const interruptHandler = (): boolean => machine.#mustStop();
    const context = quickjs.newRuntime({ interruptHandler, maxStackSizeBytes: STACK_BYTES }).newContext();
    machine.#context = context;
    machine.#wire = new Wire(context, wasmMemory);

    return machine.#attempt(() => {
      const start = machine.#evaluate(`(function(){${kernel}\nreturn kernel.start})()`, 'kernel');
      const ask = context.newFunction('ask', (question, about) => machine.#answer(host, question, about));
      const args = [ask, context.newString(JSON.stringify(boot)), machine.#evaluate(rules.text, rules.name)];
      machine.#entry = machine.#invoke(start, args);
      return machine;
    });
  }

  /** Sends the kernel a request. An error of the host's own, such as a failed read from the store, is thrown. */
  call(request: string, milliseconds: number, script?: Compiled): string | Breakdown {
    this.#deadline.start(milliseconds);
    return this.#attempt(() => {
      const compiled = script && this.#evaluate(script.text, script.name);
      const text = this.#wire.write(request);
      this.#demandWhole();
      const answer = this.#wire.call(this.#entry, text, compiled);
      if (typeof answer !== 'string') throw new ThrownInside(answer);
      compiled?.dispose();
      return answer;
    });
  }

  /** Runs the host's own slow work without charging it to the script. */
  offTheClock<T>(work: () => T): T {
    const began = performance.now();
    const result = work();
    this.#deadline.extend(performance.now() - began);
    return result;
  }

  /** Runs the host's work for a script, where the script decides how long that takes. It must touch nothing stored. */
  onTheClock<T>(work: () => T): T {
    let result!: T;
    const finished = withHardStop(Math.min(this.#deadline.millisecondsLeft, 2 ** 31 - 1), () => {
      result = work();
    });
    if (finished) return result;
    this.#tripped ??= 'time';
    throw new Error('stopped');
  }

  /**
   * Called from inside QuickJS's built-ins, such as `Array(1e9).join()`, which it cannot itself interrupt. It also
   * stops a script whose interrupts are lost, as they can be while the library makes an error. Gives more fuel.
   */
  #poll(): number {
    if (!this.#mustStop()) return FUEL;
    this.#grace ??= new Deadline().start(GRACE_MS);
    if (!this.#grace.hasPassed()) return FUEL;
    if (this.#inHost) return 0;
    throw new Error('stopped');
  }

  #watched(imports: WebAssembly.Imports): WebAssembly.Imports {
    const watched = (given: unknown): unknown =>
      typeof given !== 'function'
        ? given
        : (...args: unknown[]): unknown => {
            const wasInHost = this.#inHost;
            this.#inHost = true;
            try {
              return given(...args);
            } finally {
              this.#inHost = wasInHost;
            }
          };
    const each = (parts: object, change: (part: never) => unknown): never =>
      Object.fromEntries(Object.entries(parts).map(([name, part]) => [name, change(part as never)])) as never;
    return each(imports, (module) => each(module, watched));
  }

  #mustStop(): boolean {
    if (this.#deadline.hasPassed()) this.#tripped ??= 'time';
    return this.#tripped !== undefined || this.#hostError !== undefined;
  }

  #answer(host: Questions, question: QuickJSHandle, about: QuickJSHandle): QuickJSHandle | { error: QuickJSHandle } {
    const context = this.#context;
    let name: keyof Questions | undefined;
    try {
      if (this.#mustStop()) return { error: context.newError('stopped') };
      name = this.#wire.read(question.value) as keyof Questions;
      const answer = host[name](JSON.parse(this.#wire.read(about.value)) as never);
      return this.#wire.handleOf(JSON.stringify(answer));
    } catch (error) {
      // Work on maps touches nothing stored, so it fails as the script's own would.
      if (name !== 'map' && !this.#tripped) this.#hostError = error;
      return { error: context.newError(error as Error) };
    }
  }

  #evaluate(code: string, name: string): QuickJSHandle {
    const result = this.#context.evalCode(code, name, { type: 'global', strict: true });
    if (result.error) throw new ThrownInside(result.error);
    return result.value;
  }

  /** If memory ran out while an argument was copied in, what is there now must not be run. */
  #demandWhole(): void {
    if (this.#tripped) throw new Error('stopped');
  }

  #invoke(callee: QuickJSHandle, args: QuickJSHandle[]): QuickJSHandle {
    this.#demandWhole();
    const result = this.#context.callFunction(callee, this.#context.undefined, args);
    if (result.error) throw new ThrownInside(result.error);
    return result.value;
  }

  #attempt<T>(work: () => T): T | Breakdown {
    let thrown: unknown;
    try {
      const result = work();
      // A script can catch some of the ways in which it is stopped.
      if (!this.#tripped && !this.#hostError) return result;
    } catch (error) {
      thrown = error;
    }
    if (this.#hostError) throw this.#hostError;
    const [message, stack] = [this.#field(thrown, 'message'), this.#field(thrown, 'stack')];
    const deep = thrown instanceof RangeError || /stack overflow/.test(message);
    return { cause: this.#tripped ?? (deep ? 'depth' : /too long/.test(message) ? 'memory' : 'other'), message, stack };
  }

  #field(thrown: unknown, name: string): string {
    if (!(thrown instanceof ThrownInside)) return thrown instanceof Error && name === 'message' ? thrown.message : '';
    try {
      return this.#context.getString(this.#context.getProp(thrown.value, name));
    } catch {
      return '';
    }
  }
}

class ThrownInside {
  constructor(readonly value: QuickJSHandle) {}
}
