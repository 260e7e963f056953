// Readies QuickJS's WebAssembly. It is published built for size, and with built-ins that nothing can interrupt.
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import binaryen from 'binaryen';

/** Large enough for reference counting, which the interpreter otherwise makes a call for at nearly every step. More gains nothing. */
const INLINED_SIZE = 60;

const burn = (amount: string): string => `
  (global.set $fuel (i32.sub (global.get $fuel) ${amount}))
  (if (i32.lt_s (global.get $fuel) (i32.const 0)) (then (global.set $fuel (call $poll))))`;

const bulk = (operation: string): string => `
  (func $${operation} (param $to i32) (param $from i32) (param $bytes i32)
    ${burn('(i32.shr_u (local.get $bytes) (i32.const 4))')}
    (memory.${operation} (local.get $to) (local.get $from) (local.get $bytes)))`;

/** Has every loop, and every bulk copy, call the host's `poll` when its fuel runs out. That gives more, or throws. */
function addPolls(text: string): string {
  const [head, ...functions] = text.slice(0, text.lastIndexOf(')')).split(/(?=\n \(func )/) as [string, ...string[]];
  // It is by far the largest, and polls by itself.
  const interpreter = functions.reduce((one, other) => (other.length > one.length ? other : one));
  const polling = functions.map((code) =>
    code === interpreter
      ? code
      : code
          .replace(/\(loop .*/g, (loop) => loop + burn('(i32.const 1)'))
          .replace(/\(memory\.(fill|copy)\b/g, (_, operation) => `(call $${operation}`),
  );
  return `${head.replace('(import ', '(import "drudge" "poll" (func $$poll (result i32))) (import ')}${polling.join('')}
    (global $fuel (mut i32) (i32.const 0))
    ${bulk('fill')} ${bulk('copy')})`;
}

export function makeQuickjs(): void {
  const source = createRequire(import.meta.url).resolve('@jitl/quickjs-wasmfile-release-sync/wasm');
  const { BulkMemory, BulkMemoryOpt, MutableGlobals, NontrappingFPToInt, SignExt } = binaryen.Features;
  const features = BulkMemory | BulkMemoryOpt | MutableGlobals | NontrappingFPToInt | SignExt;
  const published = binaryen.readBinary(readFileSync(source));
  published.setFeatures(features);
  const ready = binaryen.parseText(addPolls(published.emitText()));
  ready.setFeatures(features);
  binaryen.setAlwaysInlineMaxSize(INLINED_SIZE);
  binaryen.setOneCallerInlineMaxSize(INLINED_SIZE);
  binaryen.setShrinkLevel(0);
  ready.runPasses(['inlining-optimizing']);
  writeFileSync('dist/quickjs.wasm', ready.emitBinary());
  copyFileSync(join(dirname(source), '../LICENSE'), 'dist/quickjs.LICENSE');
}
