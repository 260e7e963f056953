// Stand-ins for the scripts and for the calls that they make, which record each as a step.

import type { StepKind } from '@drudge/protocol/trace';
import { api } from '../api.js';
import { OTHER_CALLS } from '../call-names.js';
import { random } from '../random.js';
import type { ScriptFunction } from '../scripts.js';
import { record, step } from './recorder.js';
import { label, preview, previewAll, previewOf, previewStored, word } from './wording.js';

type Call = (...args: unknown[]) => unknown;

/** Says what a call is about to do. `outcome` says how it went, if its result does not. */
type Teller = (...args: unknown[]) => { text: string; outcome?(result: unknown): string | undefined };

const shown = (result: unknown): string | undefined => (result === undefined ? undefined : preview(result));
const member = (id: unknown, name: unknown, args: unknown[] = []): string =>
  `${word(name)}${args.length > 0 ? `(${previewAll(args)})` : ''} of ${label(id)}`;

const reading =
  (prefix: string): Teller =>
  (id, name, ...args) => ({ text: prefix + member(id, name, args), outcome: (value) => previewOf(id, name, value) });

const setting: Teller = (id, name, value) => {
  const [before, wanted] = [previewStored(id, name), previewOf(id, name, value)];
  return {
    text: `set ${member(id, name)} to ${wanted}`,
    outcome(accepted) {
      if (accepted === false) return `refused, still ${before}`;
      const after = previewStored(id, name);
      return after === wanted || after === 'undefined' ? `was ${before}` : `was ${before}, now ${after}`;
    },
  };
};

/** The calls that read better in words. The rest are shown as they are written. */
const TELLERS: Partial<Record<string, [StepKind, Teller]>> = {
  rpg_get: ['read', reading('')],
  rpg_stored: ['read', reading('stored ')],
  rpg_set: ['write', setting],
  rpg_try_set: ['write', setting],
  rpg_add_to: ['write', (id, name, item) => ({ text: `add ${previewOf(id, name, item)} to ${member(id, name)}` })],
  rpg_remove_from: [
    'write',
    (id, name, item) => ({ text: `remove ${previewOf(id, name, item)} from ${member(id, name)}` }),
  ],
  rpg_put: [
    'write',
    (id, name, key, item) => ({ text: `put ${previewOf(id, name, item)} at ${preview(key)} in ${member(id, name)}` }),
  ],
  rpg_create: [
    'write',
    (type, values) => ({ text: `create ${word(type)}${values ? ` ${preview(values)}` : ''}`, outcome: label }),
  ],
  rpg_destroy: ['write', (id) => ({ text: `destroy ${label(id)}` })],
  rpg_call: ['call', (id, name, ...args) => ({ text: `call ${member(id, name, args)}` })],
  rpg_object: ['read', (key) => ({ text: `rpg_object(${preview(key)})`, outcome: label })],
  rpg_set_message: [
    'message',
    (what, to) => ({ text: `tell ${to === undefined ? 'the player' : label(to)} ${preview(what)}` }),
  ],
};

const ROLLS = ['rpg_random', 'rpg_roll', 'rpg_pick', 'Math.random'];

const ABOUT_AN_OBJECT = ['rpg_exists', 'rpg_type', 'rpg_is_a', 'rpg_online'];

function kindOf(name: string): StepKind {
  if (ROLLS.includes(name)) return 'roll';
  if (name === 'rpg_refuse') return 'call';
  return (OTHER_CALLS as readonly string[]).includes(name) ? 'write' : 'read';
}

function tracedCall(name: string, call: Call): Call {
  const asWritten: Teller = (...args) => {
    const parts = ABOUT_AN_OBJECT.includes(name) ? [label(args[0]), previewAll(args.slice(1))] : [previewAll(args)];
    return { text: `${name}(${parts.filter(Boolean).join(', ')})` };
  };
  const [kind, tell] = TELLERS[name] ?? [kindOf(name), asWritten];
  return (...args) => {
    let told: ReturnType<Teller> | undefined;
    const text = (): string => {
      told = tell(...args);
      return told.text;
    };
    return step(
      kind,
      text,
      () => call(...args),
      (result) => (told?.outcome ?? shown)(result),
    );
  };
}

export function tracedApi(): typeof api {
  const calls = Object.entries(api).map(([name, call]) => [name, tracedCall(name, call as Call)]);
  return Object.fromEntries(calls);
}

export const tracedRandom = tracedCall('Math.random', random) as () => number;

export function tracedScript(script: ScriptFunction, index: number): ScriptFunction {
  return function (...args) {
    // A function has no object, and whoever calls it may give it any `this`.
    const owner = (): string => (Object.hasOwn(this ?? {}, '$id') ? label(this.$id) : '');
    return record(
      'script',
      () => ['script', index, owner(), args.slice(0, 8).map((arg) => preview(arg))],
      () => script.apply(this, args),
      shown,
    );
  };
}
