import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { CLI } from './server-process.js';

/** Runs a program to its end, whatever its exit code. */
export async function run(program: string, args: string[], { input = '', ...options } = {}) {
  const child = spawn(program, args, options);
  // A program may end without reading its input.
  child.stdin.on('error', () => {}).end(input);
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { code, stdout, stderr };
}

/** Gives the output of a program that must succeed. */
export async function outputOf(program: string, args: string[], options = {}) {
  const { code, stdout, stderr } = await run(program, args, options);
  if (code !== 0) throw new Error(`${program} ${args.join(' ')} exited with ${code}:\n${stdout}${stderr}`);
  return stdout;
}

export const drudge = (args: string[], options = {}) => run(process.execPath, [CLI, ...args], options);
