import { describeValue, holdsReferences, type WorldFacts } from '@drudge/classes';
import type { Json } from '@drudge/protocol';
import type { TypeSchema } from '../contract.js';
import { ask, remembered } from '../host.js';
import { askMap } from '../maps/grids.js';
import { type LinkedAction, linkAction } from '../pages/actions.js';
import type { Supers } from '../scripts.js';
import { type LinkedAttribute, linkAttribute } from './attributes.js';
import { type LinkedMethod, linkMethod } from './methods.js';
import { locate, ROOT } from './table.js';

/** The type that a member is named after, and the `$super()`s of its scripts. */
export interface Owner {
  readonly key: string;
  readonly supers: Supers;
}

/** A type, ready to run. Each is linked when it is first needed, so start-up does not depend on how many there are. */
export interface LinkedType {
  readonly key: string;
  readonly title: string;
  readonly tooltip?: string;
  readonly lineage: Readonly<Record<string, true>>;
  readonly prototype: Record<string, unknown>;
  readonly attributes: Record<string, LinkedAttribute>;
  readonly methods: Record<string, LinkedMethod>;
  readonly actions: LinkedAction[];
  readonly actionsByKey: Map<string, LinkedAction>;
  readonly supers: Supers;
  /** What a new object starts with; those in `freshDefaults` need a copy each. */
  readonly defaults: Record<string, Json>;
  readonly freshDefaults: LinkedAttribute[];
  readonly referring: LinkedAttribute[];
  /** Its first attribute of that class. */
  grid?: LinkedAttribute;
}

const findType = remembered((name: string) => {
  const schema = ask('type', name);
  return schema && linkType(schema);
});

export function requireType(name: unknown): LinkedType {
  if (typeof name !== 'string') throw new Error(`expected the name of a type, not ${describeValue(name)}`);
  const type = findType(name);
  if (!type) throw new Error(`there is no type "${name}"${ask('suggest', { name, among: 'types' })}`);
  return type;
}

export const facts: WorldFacts = {
  typeOf: (id) => locate(id).$type?.key,
  fits: (id, type) => locate(id).$type?.lineage[type] === true,
  packGrid: (given, legend) => askMap('pack', given, legend),
  hasType: (name) => findType(name) !== null,
  isA: (type, ancestor) => requireType(type).lineage[ancestor] === true,
};

function linkType(schema: TypeSchema): LinkedType {
  const prototype: Record<string, unknown> = Object.create(ROOT);
  const type: LinkedType = {
    key: schema.key,
    title: schema.title,
    tooltip: schema.tooltip,
    prototype,
    lineage: Object.setPrototypeOf(Object.fromEntries(schema.lineage.map((name) => [name, true])), null),
    attributes: Object.create(null),
    methods: Object.create(null),
    defaults: Object.create(null),
    actions: [],
    actionsByKey: new Map(),
    freshDefaults: [],
    referring: [],
    supers: new Map(),
  };
  prototype.$type = type;
  const { supers } = type;
  for (const attribute of membersOf(schema.attributes, supers, linkAttribute)) {
    const { key, spec, initial, shared } = attribute.schema;
    type.attributes[key] = attribute;
    Object.assign(prototype, attribute.operations);
    if (!spec) continue;
    (shared ? prototype : type.defaults)[key] = initial as Json;
    if (spec.class === 'grid') type.grid ??= attribute;
    const refers = holdsReferences(spec);
    if (refers) type.referring.push(attribute);
    if (!shared && initial && (refers || typeof initial === 'object')) type.freshDefaults.push(attribute);
  }
  for (const method of membersOf(schema.methods, supers, linkMethod)) {
    type.methods[method.key] = method;
    prototype[`call$${method.key}`] = method.call;
  }
  for (const action of membersOf(schema.actions, supers, linkAction)) {
    type.actions.push(action);
    type.actionsByKey.set(action.key, action);
  }
  return type;
}

const members = new Map<number, { readonly member: unknown; readonly owner: Owner }>();

/** Each member is linked once, however many types inherit it. */
function membersOf<Schema, Linked>(
  numbers: readonly number[],
  supers: Supers,
  link: (schema: Schema, owner: Owner) => Linked,
): Linked[] {
  const missing = numbers.filter((number) => !members.has(number));
  (missing.length > 0 ? ask('members', missing) : []).forEach(([key, schema], index) => {
    const owner = { key, supers: new Map() };
    members.set(missing[index] as number, { member: link(schema as Schema, owner), owner });
  });
  return numbers.map((number) => {
    const { member, owner } = members.get(number) as { member: Linked; owner: Owner };
    if (owner.supers.size > 0) for (const [script, next] of owner.supers) supers.set(script, next);
    return member;
  });
}
