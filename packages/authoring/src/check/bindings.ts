// The names that the engine gives to each script.

import type { Attribute, Ruleset, Script } from '@drudge/ruleset';
import { WITH_SUPER, WITHOUT_OBJECT } from '@drudge/sandbox/compile/rewrite';
import { specsOf } from './catalog.js';
import { groupBy } from './memo.js';
import { objectsOf, union, type Value, valueOfSpec } from './values.js';

/** What JavaScript itself offers inside the sandbox. */
export const BUILT_INS: readonly string[] =
  `Array ArrayBuffer BigInt Boolean DataView Date Iterator JSON Map Math Number
  Object Reflect RegExp Set String Symbol WeakMap WeakSet Error AggregateError EvalError RangeError ReferenceError
  SyntaxError TypeError URIError Infinity NaN undefined globalThis isFinite isNaN parseFloat parseInt decodeURI
  decodeURIComponent encodeURI encodeURIComponent escape unescape Int8Array Int16Array Int32Array Uint8Array
  Uint8ClampedArray Uint16Array Uint32Array BigInt64Array BigUint64Array Float16Array Float32Array Float64Array`.split(
    /\s+/,
  );

/** Each attribute and each action's input, once, however many types inherit it. */
export function allAttributes({ types }: Ruleset): Set<Attribute> {
  const all = new Set<Attribute>();
  for (const { attributes, actions } of types.values()) {
    for (const attribute of attributes.values()) all.add(attribute);
    for (const { inputs } of actions.values()) for (const input of inputs) all.add(input);
  }
  return all;
}

export class Bindings {
  /** Under a script's number and a parameter's name, what declares that parameter. */
  readonly #declarations: ReadonlyMap<string, readonly Attribute[]>;
  readonly #copies: ReadonlyMap<unknown, readonly Script[]>;
  /** Inputs as they are written, since one with a mistake in it is no parameter. */
  readonly #writtenInputs = new Map<Script, string[]>();

  constructor(
    private readonly ruleset: Ruleset,
    private readonly ownFiles: ReadonlyMap<string, string>,
  ) {
    const declared: [string, Attribute][] = [];
    for (const attribute of allAttributes(ruleset)) {
      const { get, verify, set, changed, spec } = attribute;
      for (const { index } of spec ? get : []) declared.push([`${index} $value`, attribute]);
      for (const { index } of [...verify, ...set, ...changed])
        declared.push([`${index} $value`, attribute], [`${index} $current`, attribute]);
    }
    const actions = new Set([...ruleset.types.values()].flatMap((type) => [...type.actions.values()]));
    for (const { action, inputs, at } of actions) {
      const written = at.children.flatMap(({ children }) => children.map(({ name }) => `$${name}`));
      for (const script of action) {
        if (written.length > 0) this.#writtenInputs.set(script, written);
        for (const input of inputs) declared.push([`${script.index} $${input.key}`, input]);
      }
    }
    this.#declarations = groupBy(declared);
    this.#copies = groupBy(ruleset.scripts.map((script) => [script.at, script]));
  }

  /** A script may count on a parameter that only a subtype declares. */
  namesIn(script: Script): string[] {
    const { kind } = script;
    return [
      ...(WITHOUT_OBJECT.includes(kind) ? [] : ['$object']),
      ...(kind === 'get' ? [] : ['$player']),
      ...(WITH_SUPER.includes(kind) ? ['$super'] : []),
      ...new Set(this.#copies.get(script.at)?.flatMap(({ params }) => params)),
      ...(this.#writtenInputs.get(script) ?? []),
    ];
  }

  valueIn(script: Script, name: string): Value {
    if ((name === '$object' || name === '$player') && !script.params.includes(name)) {
      const type = name === '$object' ? script.owner : this.ruleset.player;
      // What is brought by <uses> was written for any game's player and subtypes, not only for this one's.
      return objectsOf([{ type: this.ownFiles.has(script.at.file.name) ? type : undefined }]);
    }
    return union(specsOf(this.#declarations.get(`${script.index} ${name}`) ?? []).map(valueOfSpec));
  }
}
