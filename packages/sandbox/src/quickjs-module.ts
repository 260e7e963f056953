import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { getEnvironmentData, setEnvironmentData } from 'node:worker_threads';
import { INSTALL_ROOT } from '@drudge/protocol/install-root';

const KEY = 'drudge:quickjs';

/** Threads that start after this is called share the module, and so the machine code that V8 makes of it as it runs. */
export function quickjsModule(): WebAssembly.Module {
  if (!getEnvironmentData(KEY))
    setEnvironmentData(KEY, new WebAssembly.Module(readFileSync(join(INSTALL_ROOT, 'dist/quickjs.wasm'))));
  return getEnvironmentData(KEY) as WebAssembly.Module;
}

/**
 * Node 20 takes short cuts in compiling a function as large as the interpreter, which then runs a fifth slower.
 * Any change of flags makes Node's own modules load more slowly, so this is left until QuickJS is about to run.
 */
export function compileFully(): void {
  if (process.version.startsWith('v20.')) setFlagsFromString('--no-turbo-use-mid-tier-regalloc-for-huge-functions');
}
