import type { Frame } from '@drudge/protocol';
import type { Script } from '@drudge/ruleset';
import { type DecodedSourceMap, originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import type { CallExpression, Node } from 'acorn';
import { simple } from 'acorn-walk';
import { parseScript } from './parse.js';
import { rewrite } from './rewrite.js';
import type { Shapes } from './shapes.js';

/** Where a line and column of a compiled script came from. Errors are rare, so the map is made only when asked for. */
export function frameIn(script: Script, shapes: Shapes, line: number, column: number): Frame {
  const parsed = parseScript(script);
  const { output } = rewrite(parsed, shapes);
  // QuickJS counts characters, and source maps count UTF-16 units.
  const before = Array.from(output.toString().split('\n')[line - 1] ?? '')
    .slice(0, column - 1)
    .join('');
  const map = new TraceMap(output.generateDecodedMap({ hires: true, source: 'script' }) as unknown as DecodedSourceMap);
  const original = originalPositionFor(map, { line, column: before.length });
  const earlierLines = parsed.text.split('\n').slice(0, (original.line ?? 1) - 1);
  const offset = earlierLines.reduce((sum, text) => sum + text.length + 1, original.column ?? 0);
  const { file, start } = parsed.placeOf(startOfCall(parsed.tree, offset));
  return { script: script.label, ...file.position(start) };
}

/** A place among a call's own brackets and commas stands for its name, however the call was compiled. */
function startOfCall(tree: Node, offset: number): number {
  const within = (node: Node): boolean => node.start <= offset && offset < node.end;
  let start = offset;
  simple(tree, {
    CallExpression(node: CallExpression) {
      if (node.callee.type === 'Identifier' && within(node) && !node.arguments.some(within)) start = node.start;
    },
  });
  return start;
}
