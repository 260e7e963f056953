import { existsSync, readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { DrudgeError, messageOf } from '@drudge/protocol';

/** A script as it was typed, or from standard input for `-`, or from a file whose name ends in `.js`. */
export async function scriptFrom(typed: string): Promise<string> {
  if (typed === '-') return text(process.stdin);
  // Code may end in `.js` too, but never with no space or bracket in it.
  const isFile = /\.js$/i.test(typed) && (existsSync(typed) || !/[\s(]/.test(typed));
  if (!isFile) return typed;
  try {
    return new TextDecoder().decode(readFileSync(typed));
  } catch (error) {
    throw new DrudgeError('bad_request', `cannot read the script: ${messageOf(error)}`);
  }
}
