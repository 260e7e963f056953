import { emptyValue } from '@drudge/classes';
import type { ActionSchema, AttributeSchema, MethodSchema, Questions, TypeSchema } from '@drudge/kernel';
import type { Json } from '@drudge/protocol';
import type { Action, Attribute, KeyResolver, Method, Ruleset, Script, Type } from '@drudge/ruleset';
import type { ReadKeys } from './read-keys.js';

type Member = Attribute | Action | Method;
type Maker = () => ReturnType<Questions['members']>[number];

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

/** Types as the kernel needs them, in one world. */
export class Schemas {
  readonly #numbers = new Map<Member, number>();
  readonly #makers: Maker[] = [];

  constructor(
    private readonly ruleset: Ruleset,
    private readonly keys: ReadKeys,
    private readonly ids: KeyResolver,
  ) {}

  type(name: string): TypeSchema | null {
    const { types } = this.ruleset;
    const type = types.get(name);
    if (!type) return null;
    const numbered = <M extends Member>(
      membersOf: (from: Type) => ReadonlyMap<string, M>,
      schemaOf: (member: M) => AttributeSchema | ActionSchema | MethodSchema,
    ): number[] =>
      [...membersOf(type).values()].map((member) => {
        const owner = (): string | undefined =>
          type.lineage.findLast((ancestor) => membersOf(types.get(ancestor) as Type).get(member.key) === member);
        if (!this.#numbers.has(member))
          this.#numbers.set(member, this.#makers.push(() => [owner() as string, schemaOf(member)]) - 1);
        return this.#numbers.get(member) as number;
      });
    return {
      key: type.key,
      title: titleOf(type),
      tooltip: type.shortdesc,
      lineage: type.lineage,
      attributes: numbered(
        (from) => from.attributes,
        (attribute) => this.#attribute(attribute, initialOf(attribute, this.ids)),
      ),
      actions: numbered(
        (from) => from.actions,
        (action) => this.#action(action),
      ),
      methods: numbered(
        (from) => from.methods,
        ({ key, args, addsUp, scripts }) => ({ key, args, addsUp, scripts: indexes(scripts) }),
      ),
    };
  }

  members(numbers: readonly number[]): ReturnType<Questions['members']> {
    return numbers.map((number) => (this.#makers[number] as Maker)());
  }

  #attribute(from: Attribute, initial: Json | undefined): AttributeSchema {
    return {
      key: from.key,
      title: titleOf(from),
      tooltip: from.shortdesc ?? from.longdesc,
      slot: this.keys.slot(from.key),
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
    };
  }

  #action(action: Action): ActionSchema {
    return {
      key: action.key,
      title: action.linkTitle ?? titleOf(action),
      tooltip: action.shortdesc ?? action.longdesc,
      hotkey: action.hotkey,
      allow: indexes(action.allow),
      stamp: indexes(action.stamp),
      action: indexes(action.action),
      inputs: action.inputs.map((input) => this.#attribute(input, input.initial?.resolve(this.ids))),
    };
  }
}
