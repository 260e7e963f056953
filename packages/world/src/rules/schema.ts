import { emptyValue } from '@drudge/classes';
import type { AttributeSchema, TypeSchema } from '@drudge/kernel';
import type { Json } from '@drudge/protocol';
import type { Attribute, KeyResolver, Ruleset, Script, Type } from '@drudge/ruleset';
import type { Shape, StoredAttribute } from '@drudge/store';
import type { ReadKeys } from './read-keys.js';

function indexes(scripts: readonly Script[]): number[] {
  return scripts.map(({ index }) => index);
}

export function titleOf({ key, name }: { key: string; name?: string }): string {
  return name ?? key.replaceAll('_', ' ');
}

/** What an object has until it is given a value. Undefined if the attribute is figured. */
export function initialOf({ spec, initial }: Attribute, ids: KeyResolver): Json | undefined {
  return initial ? initial.resolve(ids) : spec && emptyValue(spec);
}

/** A type as the kernel needs it, in one world. */
export function typeSchema(type: Type, keys: ReadKeys, ids: KeyResolver): TypeSchema {
  const attribute = (from: Attribute, initial: Json | undefined): AttributeSchema => ({
    key: from.key,
    title: titleOf(from),
    tooltip: from.shortdesc ?? from.longdesc,
    slot: keys.slot(from.key),
    spec: from.spec,
    ...from.bounds,
    initial,
    shared: from.shared,
    args: from.args,
    get: indexes(from.get),
    choices: indexes(from.choices),
    verify: indexes(from.verify),
    set: indexes(from.set),
    changed: indexes(from.changed),
    migrate: indexes(from.migrate),
  });
  return {
    key: type.key,
    title: titleOf(type),
    tooltip: type.shortdesc,
    lineage: type.lineage,
    attributes: [...type.attributes.values()].map((from) => attribute(from, initialOf(from, ids))),
    actions: [...type.actions.values()].map((action) => ({
      key: action.key,
      title: action.linkTitle ?? titleOf(action),
      tooltip: action.shortdesc ?? action.longdesc,
      hotkey: action.hotkey,
      allow: indexes(action.allow),
      stamp: indexes(action.stamp),
      action: indexes(action.action),
      inputs: action.inputs.map((input) => attribute(input, input.initial?.resolve(ids))),
    })),
    methods: [...type.methods.values()].map(({ key, args, addsUp, scripts }) => ({
      key,
      args,
      addsUp,
      scripts: indexes(scripts),
    })),
  };
}

/** What is needed to read a world's objects without its rules, and to carry them over to the next rules. */
export function shapeOf(ruleset: Ruleset, ids: KeyResolver): Shape {
  const stored = (type: Type): [string, StoredAttribute][] =>
    [...type.attributes.values()].flatMap((attribute) => {
      const { key, spec, shared, was, migrate } = attribute;
      const initial = initialOf(attribute, ids) as Json;
      // Line ends and indentation change with the editor, and must not make it another script.
      return spec ? [[key, { spec, initial, shared, was, migrate: migrate[0]?.code.replace(/\s+/g, '') }]] : [];
    });
  const types = [...ruleset.types.values()].map((type) => [
    type.key,
    { lineage: type.lineage, was: type.was, attributes: Object.fromEntries(stored(type)) },
  ]);
  return Object.fromEntries(types);
}
