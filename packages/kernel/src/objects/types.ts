import { describeValue, holdsReferences, type WorldFacts } from '@drudge/classes';
import type { Json } from '@drudge/protocol';
import type { MethodSchema, TypeSchema } from '../contract.js';
import { ask, remembered } from '../host.js';
import { askMap } from '../maps/grids.js';
import { type LinkedAction, linkAction } from '../pages/actions.js';
import { linkSupers, type ScriptFunction, type Supers, scriptAt } from '../scripts.js';
import { type LinkedAttribute, linkAttribute } from './attributes.js';
import { locate, ROOT } from './table.js';
import { atomically, log, rollBack } from './undo-log.js';

export interface LinkedMethod {
  readonly args: readonly string[];
  readonly call: ScriptFunction;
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
  for (const declared of schema.attributes) {
    const attribute = linkAttribute(declared, type);
    const { key, spec, initial, shared } = declared;
    type.attributes[key] = attribute;
    for (const operation of ['get', 'set', 'add', 'remove'] as const)
      prototype[`${operation}$${key}`] = attribute[operation];
    if (!spec) continue;
    (shared ? prototype : type.defaults)[key] = initial as Json;
    if (spec.class === 'grid') type.grid ??= attribute;
    const refers = holdsReferences(spec);
    if (refers) type.referring.push(attribute);
    if (!shared && initial && (refers || typeof initial === 'object')) type.freshDefaults.push(attribute);
  }
  for (const declared of schema.methods) {
    const call = linkMethod(declared, type.supers);
    type.methods[declared.key] = { args: declared.args, call };
    prototype[`call$${declared.key}`] = call;
  }
  for (const declared of schema.actions) type.actions.push(linkAction(declared, type));
  for (const action of type.actions) type.actionsByKey.set(action.key, action);
  return type;
}

function linkMethod({ args, addsUp, scripts }: MethodSchema, supers: Supers): ScriptFunction {
  if (!addsUp) linkSupers(supers, scripts);
  const all = scripts.map(scriptAt);
  const body: ScriptFunction =
    all.length === 1 || (!addsUp && all.length > 0)
      ? (all[0] as ScriptFunction)
      : function () {
          for (const script of all) if (this.$type) script.call(this);
        };
  // Named parameters cost a third of what a rest parameter does, so only the few methods with many get one.
  if (args.length > 3)
    return function (...given) {
      return atomically(() => body.apply(this, given));
    };
  return function (first, second, third) {
    const length = log.length;
    try {
      return body.call(this, first, second, third);
    } catch (error) {
      rollBack(length);
      throw error;
    }
  };
}
