const [NEXT, DONE, STOPPED] = [0, 1, 2];

/** The memory that a simulation's threads share. A job is one run of one case; jobs are numbered from 0. */
export class Board {
  constructor(
    readonly total: number,
    readonly cells: Int32Array = new Int32Array(new SharedArrayBuffer(3 * Int32Array.BYTES_PER_ELEMENT)),
  ) {}

  get done(): number {
    return Atomics.load(this.cells, DONE);
  }

  get stopped(): boolean {
    return Atomics.load(this.cells, STOPPED) === 1;
  }

  /** Takes the next jobs for the calling thread. The range is empty when none are left. */
  claim(count: number): [first: number, end: number] {
    const first = Atomics.add(this.cells, NEXT, count);
    return [first, Math.min(first + count, this.total)];
  }

  finished(count: number): void {
    Atomics.add(this.cells, DONE, count);
  }

  /** Hands out no more jobs. Those already claimed still run, so the earliest failure is always found. */
  close(): void {
    Atomics.store(this.cells, NEXT, this.total);
  }

  stop(): void {
    Atomics.store(this.cells, STOPPED, 1);
    this.close();
  }
}
