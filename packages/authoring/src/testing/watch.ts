import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { DrudgeError, formatFailure } from '@drudge/protocol';
import { loadRuleset, Problems } from '@drudge/ruleset';
import { watch } from 'chokidar';

/** An editor may save in several writes, and several files at once. */
const SETTLE_MS = 100;

/** Runs now, and again after each change to the ruleset or one that it uses. It never returns. */
export async function rerunOnChange(root: string, run: () => Promise<unknown>): Promise<never> {
  const watcher = watch(root, {
    ignoreInitial: true,
    ignored: (path, stats) => /[\\/](\.git|node_modules)$/.test(path) || (!!stats?.isFile() && !/\.xml$/i.test(path)),
  });
  await once(watcher, 'ready');
  for (;;) {
    const changed = once(watcher, 'all');
    try {
      watcher.add(loadRuleset(root, new Problems()).units.map((unit) => unit.root));
      await run();
    } catch (error) {
      if (!(error instanceof DrudgeError)) throw error;
      console.error(formatFailure(error));
    }
    console.log('\nWaiting for changes. Press Ctrl+C to stop.\n');
    await changed;
    await setTimeout(SETTLE_MS);
  }
}
