import { CLASSES, describeValue, isPlainObject } from '@drudge/classes';
import type { MessageBody } from '@drudge/protocol';
import { ACCOUNT } from './contract.js';
import { live, locate } from './objects/table.js';
import { facts } from './objects/types.js';
import { log, MESSAGE } from './objects/undo-log.js';
import { overspend, requireWritable, run } from './run.js';

const MAX_MESSAGE_LENGTH = 50_000;
const ASSETS_KEPT = 5000;

/** Every page shows the same few icons, and checking a path is slow in QuickJS. */
const checkedAssets = { sprite: new Map<unknown, MessageBody>(), sound: new Map<unknown, MessageBody>() };

/** A sprite or sound, given as its path or as an attribute's value. */
export function checkAsset(kind: 'sprite' | 'sound', value: unknown): MessageBody | null {
  const checked = checkedAssets[kind];
  const known = checked.get(typeof value === 'object' ? (value as Record<string, unknown> | null)?.[kind] : value);
  if (known) return known;
  const reject = (wanted: string): never => {
    throw new TypeError(`a ${kind} is ${wanted}, not ${describeValue(value)}`);
  };
  const asset = CLASSES[kind].checker({ class: kind }, reject, facts)(value) as MessageBody | null;
  if (checked.size >= ASSETS_KEPT) checked.clear();
  if (asset) checked.set((asset as Record<string, unknown>)[kind], Object.freeze(asset));
  return asset;
}

function toBody(what: unknown): MessageBody | null {
  if (what === null || what === undefined || what === '') return null;
  if (isPlainObject(what) && ('sprite' in what || 'sound' in what))
    return checkAsset('sprite' in what ? 'sprite' : 'sound', what);
  if (typeof what === 'object' || typeof what === 'function') {
    throw new TypeError(`a message is text, a sprite or a sound, not ${describeValue(what)}`);
  }
  const text = String(what);
  if (text.length > MAX_MESSAGE_LENGTH)
    throw new RangeError(`a message may be at most ${MAX_MESSAGE_LENGTH} characters long`);
  return { text };
}

export function sendMessage(what: unknown, to: unknown = run.player): void {
  requireWritable('a message');
  const body = toBody(what);
  // Only players read, so a script may tell everything in a room without asking what each thing is.
  if (!body || to === 0 || !live(locate(to))[ACCOUNT]) return;
  if (--run.messagesLeft < 0) overspend('messages');
  log.push(locate(to), '', body, MESSAGE);
}
