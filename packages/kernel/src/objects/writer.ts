import {
  type Bound,
  CLASSES,
  describeValue,
  holdsReferences,
  type Reject,
  sameJson,
  type ValueSpec,
  withinBounds,
  withoutReferences,
} from '@drudge/classes';
import type { Json } from '@drudge/protocol';
import type { AttributeSchema } from '../contract.js';
import { blockWrite, Refusal, run } from '../run.js';
import { readOnlyScript, type ScriptFunction, scriptAt } from '../scripts.js';
import { read } from './access.js';
import { copierFor } from './attributes.js';
import { lifecycle } from './lifecycle.js';
import { dependents, forget, forgetValue } from './memo.js';
import { exists, failMissing, type GameObject } from './table.js';
import { facts, type Owner } from './types.js';
import { LONG_LOG, type Logged, log, logState, markLogged, rollBack, SET } from './undo-log.js';

const { isSafeInteger } = Number;

export function rejecter(type: Owner, key: string): Reject {
  return (wanted, value) => {
    throw new TypeError(`${type.key}.${key} takes ${wanted}, not ${describeValue(value)}`);
  };
}

/** Stores a value that has been checked, with no hooks. */
export function store(object: GameObject, key: string, value: Json): void {
  log.push(object, key, Object.hasOwn(object, key) ? object[key] : undefined, SET);
  object[key] = value;
  forgetValue(object, key);
}

export function boundOf(object: GameObject, bound: Bound | undefined): number | undefined {
  if (typeof bound !== 'string') return bound;
  const value = read(object, bound, []);
  if (!Number.isFinite(value)) throw new TypeError(`the bound "${bound}" is ${describeValue(value)}, not a number`);
  return value as number;
}

/** Returns a function that refuses or clamps a value outside the bounds; nothing if there are none. */
export function linkBounds(
  { title }: AttributeSchema,
  spec: ValueSpec,
): ((object: GameObject, value: Json) => Json) | undefined {
  const { min, max, clamp } = spec;
  if (min === undefined && max === undefined) return undefined;
  const kind = CLASSES[spec.class];
  const refuse = (wanted: string): never => {
    throw new Refusal(`${title} must be ${wanted}.`);
  };
  return (object, value) => withinBounds(value, kind, boundOf(object, min), boundOf(object, max), clamp, refuse);
}

/** A `verify` that returns nothing refuses too, and since that is mostly a slip, says so. */
export function failVerify(verdict: unknown, subject: string, refusal: string): never {
  throw new Refusal(verdict === undefined ? `${refusal} (The <verify> of ${subject} returned nothing.)` : refusal);
}

export function hasHooks({ verify, set, changed }: AttributeSchema): boolean {
  return verify.length + set.length + changed.length > 0;
}

/** Most attributes have one hook of a kind or none, and then a write pays for no loop. */
function inTurn(hooks: readonly ScriptFunction[]): ScriptFunction | undefined {
  if (hooks.length < 2) return hooks[0];
  return function (value, current) {
    for (let i = 0; i < hooks.length; i++) (hooks[i] as ScriptFunction).call(this, value, current);
  };
}

function untilRefused(hooks: readonly ScriptFunction[]): ScriptFunction | undefined {
  if (hooks.length < 2) return hooks[0];
  return function (value, current) {
    let verdict: unknown = true;
    for (let i = 0; i < hooks.length && verdict === true; i++)
      verdict = (hooks[i] as ScriptFunction).call(this, value, current);
    return verdict;
  };
}

export function linkWriter(
  schema: AttributeSchema,
  spec: ValueSpec,
  type: Owner,
  stored: (this: GameObject) => Json,
): ScriptFunction {
  const { key, title, shared } = schema;
  const check = CLASSES[spec.class].checker(spec, rejecter(type, key), facts);
  const bound = linkBounds(schema, spec);
  const copy = copierFor(spec);
  const figured = dependents[key];
  const logged: Logged = { ids: undefined };
  const takesAnyInteger = !bound && (spec.class === 'number' || spec.class === 'decimal');

  if (!hasHooks(schema) && !shared && !copy) {
    return function (given) {
      if (--run.writesLeft < 0) blockWrite();
      const old = this[key];
      if (old === undefined) failMissing(this);
      // Most writes are of whole numbers, which are spared a call. Adding 0 turns -0 into 0.
      const value =
        takesAnyInteger && isSafeInteger(given)
          ? (given as number) + 0
          : bound
            ? bound(this, check(given))
            : check(given);
      if (value === old) return;
      if (!(logged.ids?.[this.$id] && logState.coarse) && log.push(this, key, old, SET) > LONG_LOG)
        markLogged(logged, this.$id);
      this[key] = value;
      if (figured) forget(this, figured);
    };
  }

  const copying = (hook: ScriptFunction): ScriptFunction =>
    copy
      ? function (value, current) {
          return hook.call(this, copy(value as Json), copy(current as Json));
        }
      : hook;
  const verify = untilRefused(schema.verify.map((index) => copying(readOnlyScript(index, 'verify'))));
  const before = inTurn(schema.set.map((index) => copying(scriptAt(index))));
  const after = schema.changed.map((index) => copying(scriptAt(index)));
  const refers = holdsReferences(spec);
  /** Up to `nesting`, the objects whose `set` hooks for this attribute are running. */
  const setting: GameObject[] = [];
  let nesting = 0;
  const plain = !shared && !copy;

  return function (given) {
    if (--run.writesLeft < 0) blockWrite();
    const current = plain ? (this[key] ?? failMissing(this)) : stored.call(this);
    const depth = nesting;
    if (depth > 0 && setting.lastIndexOf(this, depth - 1) >= 0)
      throw new Error(`${type.key}.${key} is written from its own <set> hook`);
    let value = bound ? bound(this, check(given)) : check(given);
    const verdict = verify ? verify.call(this, value, current) : true;
    if (verdict !== true) failVerify(verdict, `${type.key}.${key}`, `${title} cannot be changed to that.`);

    const length = log.length;
    const destructions = lifecycle.destructions;
    try {
      setting[nesting++] = this;
      before?.call(this, value, current);
      nesting = depth;
      if (destructions !== lifecycle.destructions) {
        if (!this.$type) return;
        if (refers) value = withoutReferences(spec, value, (id) => !exists(id));
      }
      if (shared) store(this, key, value);
      else {
        if (!(logged.ids?.[this.$id] && logState.coarse) && log.push(this, key, this[key], SET) > LONG_LOG)
          markLogged(logged, this.$id);
        this[key] = value;
        if (figured) forget(this, figured);
      }
      if (after.length === 0 || sameJson(value, current)) return;
      // The stored list may be spliced while the hooks run, and each must see the value that was set.
      const seen = copy ? copy(value) : value;
      for (let i = 0; i < after.length && this.$type; i++) (after[i] as ScriptFunction).call(this, seen, current);
    } catch (error) {
      nesting = depth;
      rollBack(length);
      throw error;
    }
  };
}
