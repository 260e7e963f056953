/** Where a world's time comes from: the machine, or for tests and bots, a count that moves only when it is told to. */
export class Clock {
  /** With `manual`, the time to start from. Both are in seconds since 1970. */
  constructor(private manual?: number) {}

  get isManual(): boolean {
    return this.manual !== undefined;
  }

  now(): number {
    return this.manual ?? Date.now() / 1000;
  }

  set(time: number): void {
    this.manual = time;
  }
}
