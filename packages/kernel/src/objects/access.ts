// The general way to an attribute or method: by a name that is known only when the script runs.
import { copyJson, describeValue } from '@drudge/classes';
import type { Json, JsonObject } from '@drudge/protocol';
import type { Operation } from '../contract.js';
import { ask, remembered } from '../host.js';
import { countWrite } from '../run.js';
import type { LinkedAttribute } from './attributes.js';
import type { LinkedMethod } from './methods.js';
import { type GameObject, live, ROOT } from './table.js';
import type { LinkedType } from './types.js';

const findNowhereValue = remembered((name: string) => ask('nowhere', name));

function memberOf<T>(type: LinkedType, members: Record<string, T>, what: string, name: unknown): T {
  if (typeof name !== 'string') throw new TypeError(`expected the name of the ${what}, not ${describeValue(name)}`);
  const member = members[name];
  if (member) return member;
  throw new Error(
    `the type ${type.key} has no ${what} "${name}"${ask('suggest', { name, among: Object.keys(members) })}`,
  );
}

export function attributeOfType(type: LinkedType, name: unknown): LinkedAttribute {
  return memberOf(type, type.attributes, 'attribute', name);
}

function nowhereValue(name: unknown): Json {
  const found = findNowhereValue(String(name));
  if (found) return copyJson(found[0]);
  throw new Error(
    `no type has the attribute ${describeValue(name)}${ask('suggest', { name: String(name), among: 'attributes' })}`,
  );
}

function requireArguments(name: unknown, wanted: readonly string[], given: readonly unknown[]): void {
  if (given.length < wanted.length)
    throw new TypeError(`"${name}" was called without its ${wanted.slice(given.length).join(', ')}`);
}

export function read(object: GameObject, name: unknown, args: unknown[]): unknown {
  if (object.$id === 0) return nowhereValue(name);
  const attribute = attributeOfType(live(object).$type, name);
  requireArguments(name, attribute.schema.args, args);
  return attribute.get.apply(object, args);
}

export function readStored(object: GameObject, name: unknown): Json {
  if (object.$id === 0) return nowhereValue(name);
  const { stored } = attributeOfType(live(object).$type, name);
  if (!stored) throw new Error(`"${name}" is figured, so it has no stored value`);
  return stored.call(object);
}

export function write(
  operation: 'set' | 'add' | 'remove' | 'put',
  object: GameObject,
  name: unknown,
  args: unknown[],
): void {
  if (object.$id !== 0 || operation === 'set') {
    attributeOfType(live(object).$type, name)[operation].apply(object, args);
  } else {
    countWrite();
    nowhereValue(name);
  }
}

/** The method, if the object has it and these arguments are enough. */
export function methodOf(object: GameObject, name: unknown, args: readonly unknown[]): LinkedMethod {
  const { $type: type } = live(object);
  const method = memberOf(type, type.methods, 'method', name);
  requireArguments(name, method.args, args);
  return method;
}

export function call(object: GameObject, name: unknown, args: unknown[]): unknown {
  return methodOf(object, name, args).call.apply(object, args);
}

/** Runs one of the methods that the engine calls, if the type has it. */
export function notify(object: GameObject, name: string): void {
  object.$type?.methods[name]?.call.call(object);
}

/** Compiled scripts call operations directly. Where an object lacks one, these send it the general way, to fail there. */
export function provideFallbacks(used: readonly [Operation, string][]): void {
  for (const [operation, name] of used) {
    ROOT[`${operation}$${name}`] ??= function (this: GameObject, ...args: unknown[]): unknown {
      if (operation === 'get') return read(this, name, args);
      if (operation === 'at') return (read(this, name, []) as JsonObject)[args[0] as string];
      return operation === 'call' ? call(this, name, args) : write(operation, this, name, args);
    };
  }
}
