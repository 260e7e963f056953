/** How long past its budget a script may go on when the machine, and not the script, took the time. */
const LENIENCE_MS = 500;
/** Most calls end before this, and never pay for asking how much processor time has been used. */
const UNWATCHED_MS = 5;

/** Of the whole process, since Node 20 cannot tell it for one thread. */
function processorMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** One call's budget of time. It is spent once that long has both passed and been worked. */
export class Deadline {
  #began = 0;
  #budget = Number.POSITIVE_INFINITY;
  #workedBefore: number | undefined;

  start(milliseconds: number): this {
    this.#began = performance.now();
    this.#budget = milliseconds;
    this.#workedBefore = undefined;
    return this;
  }

  extend(milliseconds: number): void {
    this.#began += milliseconds;
  }

  /** The most that the call may still take. */
  get millisecondsLeft(): number {
    return Math.max(1, this.#began + this.#budget + LENIENCE_MS - performance.now());
  }

  hasPassed(): boolean {
    const elapsed = performance.now() - this.#began;
    if (elapsed < UNWATCHED_MS) return false;
    this.#workedBefore ??= processorMilliseconds() - UNWATCHED_MS;
    if (elapsed <= this.#budget) return false;
    return elapsed > this.#budget + LENIENCE_MS || processorMilliseconds() - this.#workedBefore > this.#budget;
  }
}
