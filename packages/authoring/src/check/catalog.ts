import type { ValueSpec } from '@drudge/classes';
import type { Attribute, Method, Ruleset, Type } from '@drudge/ruleset';
import { groupBy, memo } from './memo.js';

/** Objects of this type, and unless `exact` of its subtypes. With no type, any object. */
export interface Family {
  readonly type?: string;
  readonly exact?: boolean;
}

export const ANY_OBJECT: Family = {};

interface Members {
  attribute: Attribute;
  method: Method;
}
export type MemberKind = keyof Members;

export function distinctBy<T>(items: Iterable<T>, keyOf: (item: T) => unknown): T[] {
  return [...new Map(Array.from(items, (item) => [JSON.stringify(keyOf(item)), item])).values()];
}

function membersOf(type: Type, kind: MemberKind): ReadonlyMap<string, Attribute | Method> {
  return kind === 'attribute' ? type.attributes : type.methods;
}

/** Types that override only a description or a default need not be told apart. */
function behaviourOf(member: Attribute | Method): unknown {
  return 'get' in member ? [member.spec, member.args, member.get[0]?.index] : [member.args, member.scripts[0]?.index];
}

/** Answers what a family of objects may have, at a cost that does not grow with each question asked. */
export class Catalog {
  readonly #subtypes: ReadonlyMap<string, readonly Type[]>;
  readonly #holders: Readonly<Record<MemberKind, ReadonlyMap<string, readonly Type[]>>>;
  readonly #versions = new Map<string, readonly (Attribute | Method)[]>();
  /** Names that are written in a type, and that a mistake, already reported, kept out of it. */
  readonly #lost = new Set<string>();
  /** The type of each declared object. */
  readonly keys: ReadonlyMap<string, string>;
  readonly actions: ReadonlySet<string>;

  constructor(readonly ruleset: Ruleset) {
    const types = [...ruleset.types.values()];
    const index = (namesIn: (type: Type) => Iterable<string>): Map<string, Type[]> =>
      groupBy(types.flatMap((type) => Array.from(namesIn(type), (name) => [name, type] as const)));
    this.#subtypes = index((type) => type.lineage);
    this.#holders = {
      attribute: index((type) => type.attributes.keys()),
      method: index((type) => type.methods.keys()),
    };
    this.actions = new Set(types.flatMap((type) => [...type.actions.keys()]));
    this.keys = new Map(ruleset.objects.flatMap(({ key, type }) => (key === undefined ? [] : [[key, type]])));
    for (const type of types) {
      const groups = type.at.children.filter(({ name }) => name !== 'actions' && name !== 'parents');
      for (const { name } of groups.flatMap((group) => group.children))
        if (!type.attributes.has(name) && !type.methods.has(name)) this.#lost.add(name);
    }
  }

  isA(type: string, ancestor: string): boolean {
    return this.#lacksAncestor(type) || (this.ruleset.types.get(type) as Type).lineage.includes(ancestor);
  }

  /** Whether one object could be in both. With several parents, that takes only a common subtype. */
  overlap({ type, exact }: Family, other: string): boolean {
    if (!type || this.isA(type, other)) return true;
    return !exact && (this.isA(other, type) || this.#typesIn({ type }).some(({ key }) => this.isA(key, other)));
  }

  /** Each version of an attribute or method that an object of one of these families may have. */
  versions<K extends MemberKind>(kind: K, families: readonly Family[], name: string): Members[K][] {
    return families.flatMap((family) => {
      const question = `${kind} ${family.type} ${family.exact} ${name}`;
      if (!this.#versions.has(question)) this.#versions.set(question, this.#findVersions(kind, family, name));
      return this.#versions.get(question) as Members[K][];
    });
  }

  /** True if a name may be missing only through another mistake. */
  mayBeLost(name: string): boolean {
    return this.ruleset.incomplete || this.#lost.has(name);
  }

  names(kind: MemberKind, families: readonly Family[]): Set<string> {
    if (families.some(({ type }) => !type)) return new Set(this.#holders[kind].keys());
    const names = new Set<string>();
    for (const type of families.flatMap((family) => this.#typesIn(family)))
      for (const name of membersOf(type, kind).keys()) names.add(name);
    return names;
  }

  /** The types that first declare this name. */
  origins(kind: MemberKind, name: string): string[] {
    const has = (parent: string): boolean | undefined => {
      const type = this.ruleset.types.get(parent);
      return type && membersOf(type, kind).has(name);
    };
    return (this.#holders[kind].get(name) ?? []).filter(({ parents }) => !parents.some(has)).map(({ key }) => key);
  }

  readonly #lacksAncestor = memo((key: string): boolean => {
    const { types } = this.ruleset;
    const isBroken = (name: string): boolean => (types.get(name) as Type).parents.some((parent) => !types.has(parent));
    return types.get(key)?.lineage.some(isBroken) ?? true;
  });

  #typesIn({ type = '', exact }: Family): readonly Type[] {
    const own = this.ruleset.types.get(type);
    return exact && own ? [own] : (this.#subtypes.get(type) ?? []);
  }

  #findVersions(kind: MemberKind, family: Family, name: string): (Attribute | Method)[] {
    let types = this.#holders[kind].get(name) ?? [];
    if (family.type && !this.#lacksAncestor(family.type)) {
      const own = this.#typesIn(family);
      types = own.length <= types.length ? own : types.filter(({ key }) => this.isA(key, family.type as string));
    }
    return distinctBy(new Set(types.flatMap((type) => membersOf(type, kind).get(name) ?? [])), behaviourOf);
  }
}

export function specsOf(attributes: readonly Attribute[]): ValueSpec[] {
  return distinctBy(
    attributes.flatMap(({ spec }) => spec ?? []),
    (spec) => spec,
  );
}
