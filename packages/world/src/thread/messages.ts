import type { Failure, Problem, Progress, RuleChange, WorldSummary } from '@drudge/protocol';
import type { Outcome } from '../engine.js';
import type { Delivery } from '../pages/watchers.js';

/** What the main thread needs to know of the rules that a world runs. */
export interface Opened extends Omit<WorldSummary, 'online'> {
  readonly version: number;
  /** Why the files on disk are not the rules that run; empty if they are. */
  readonly problems: readonly Problem[];
  /** The folders or lone files that the rules come from. */
  readonly roots: readonly string[];
  readonly warnings: readonly Problem[];
  /** The rulesets' folders, nearest first: on disk, or for portable rules, among the world's files. */
  readonly assetFolders: readonly string[];
}

/** Tasks cross as the JSON of an array of them, which is quicker to copy than objects are. Null closes the world. */
export type ToWorker = string | null;

export type FromWorker =
  | { readonly opened: Opened; readonly change?: RuleChange }
  | { readonly progress: Progress }
  | { readonly failure: Failure }
  | (Outcome & { readonly online: number });

/** Frames are JSON already, which has no line ends. They follow as lines, which spares quoting them and unquoting them. */
export function encode(message: FromWorker): string {
  if (!('deliveries' in message)) return JSON.stringify(message);
  const { deliveries } = message;
  const bare = deliveries.map((delivery) => (delivery[1] === null ? delivery : delivery[0]));
  return `${JSON.stringify({ ...message, deliveries: bare })}\n${deliveries.map(([, frame]) => frame).join('\n')}`;
}

export function decode(text: string): FromWorker {
  const lines = text.split('\n');
  const message = JSON.parse(lines[0] as string);
  message.deliveries &&= message.deliveries.map((bare: Delivery | number, index: number) =>
    typeof bare === 'number' ? [bare, lines[index + 1]] : bare,
  );
  return message;
}
