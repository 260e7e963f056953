import type { FSWatcher } from 'chokidar';

/** An editor may save in several steps. */
const SETTLE_MS = 15;

/** Watches the files that a world's rules come from. */
export class Follower {
  #watcher: FSWatcher | undefined;
  #roots = '';
  #timer: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(
    private readonly saved: () => void,
    private readonly failed: (error: unknown) => void,
  ) {}

  async follow(roots: readonly string[]): Promise<void> {
    if (this.#roots === roots.join()) return;
    this.#roots = roots.join();
    const { watch } = await import('chokidar');
    if (this.#closed) return;
    void this.#watcher?.close();
    const stir = (): void => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(this.saved, SETTLE_MS);
    };
    // A data folder may lie inside the ruleset's, and its files change with every click.
    const stirIfRules = (_event: string, path: string | null): void => {
      if (/\.xml$/i.test(path ?? '')) stir();
    };
    this.#watcher = watch([...roots], {
      ignoreInitial: true,
      ignored: (path, stats) =>
        !roots.includes(path) &&
        (/[\\/](\.[^\\/]*|node_modules)$/.test(path) || (!!stats?.isFile() && !/\.xml$/i.test(path))),
    })
      // Of two quick changes to a file, chokidar passes on only the first, except as a raw event.
      .on('raw', stirIfRules)
      .on('all', stirIfRules)
      // A file may have been saved before the watching began.
      .on('ready', stir)
      .on('error', this.failed);
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#timer);
    await this.#watcher?.close();
  }
}
