import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { getEnvironmentData, setEnvironmentData } from 'node:worker_threads';

const KEY = 'drudge:quickjs';

/** Threads that start after this is called share the module, and so the machine code that V8 makes of it as it runs. */
export function quickjsModule(): WebAssembly.Module {
  if (!getEnvironmentData(KEY)) {
    const path = createRequire(import.meta.url).resolve('@jitl/quickjs-wasmfile-release-sync/wasm');
    setEnvironmentData(KEY, new WebAssembly.Module(readFileSync(path)));
  }
  return getEnvironmentData(KEY) as WebAssembly.Module;
}
