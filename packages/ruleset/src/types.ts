import { DECIMAL_PATTERN, parseBoolean } from '@drudge/classes';
import { ATTRIBUTE_PROPERTIES, type AttributeReader, INPUT_PROPERTIES } from './attributes.js';
import { DESCRIPTIONS, isVariableName, type Layer, type LayerReader, nearest } from './layers.js';
import type { Lineage, ParentReference } from './lineage.js';
import type { Action, Attribute, Method, Script, Type } from './model.js';
import { Mistake, suggestion } from './problems.js';
import { TYPE_PROPERTIES } from './units.js';
import type { Element } from './xml/element.js';
import { ACTION_SCRIPTS } from './xml/script-positions.js';
import { whereIs } from './xml/structure.js';

export const ENGINE_METHODS: readonly string[] = ['on_create', 'on_destroy', 'on_join', 'on_leave'];
const LEAST_PERIOD = 0.05;
const BOUND_BY_ENGINE = ['$object', '$player', '$super'];
export const MEMBER_PROPERTIES = {
  attributes: ATTRIBUTE_PROPERTIES,
  actions: [...DESCRIPTIONS, 'link_title', 'hotkey', 'inputs', ...ACTION_SCRIPTS],
  methods: [...DESCRIPTIONS, 'args', 'script', 'every', 'when'],
} as const;
export type MemberGroup = keyof typeof MEMBER_PROPERTIES;

/** A type as one element declares or amends it. */
export interface TypeLayer extends Layer, Readonly<Record<MemberGroup, readonly Layer[]>> {
  readonly parents: readonly ParentReference[];
}

/** Each type's declaration, followed by its amendments. */
export function readTypeLayers(
  elements: readonly Element[],
  reader: LayerReader,
  incomplete: boolean,
): Map<string, TypeLayer[]> {
  const { structure } = reader;
  const { problems } = structure;
  const types = new Map<string, TypeLayer[]>();
  const amendments: TypeLayer[] = [];
  for (const at of elements) {
    structure.xmlAttributes(at, ['amend']);
    if (!structure.hasUsableName(at)) continue;
    const base = reader.layer(at, at.name, TYPE_PROPERTIES, at.name);
    const members = (group: MemberGroup): Layer[] =>
      [...structure.named(base.properties.get(group)).values()].map((member) =>
        reader.layer(member, `${at.name}.${member.name}`, MEMBER_PROPERTIES[group], at.name),
      );
    const parents = structure
      .list(base.properties.get('parents'), 'parent')
      .map((parent) => ({ name: structure.text(parent) ?? '', at: parent }));
    const layer = {
      ...base,
      parents,
      attributes: members('attributes'),
      actions: members('actions'),
      methods: members('methods'),
    };
    const first = types.get(at.name)?.[0];
    const fail = (message: string): never => {
      throw new Mistake(at, `amend: ${message}`);
    };
    if (problems.attempt(() => parseBoolean(at.attributes.get('amend')?.trim() ?? 'no', fail))) amendments.push(layer);
    else if (!first) types.set(at.name, [layer]);
    else {
      const advice = `rename this one, or add to that one with <${at.name} amend="yes">`;
      problems.error(at, `the type "${at.name}" is already declared ${whereIs(first.at, at)}; ${advice}`);
    }
  }
  for (const layer of amendments) {
    const { name } = layer.at;
    const amended = types.get(name)?.push(layer);
    if (!amended && !incomplete)
      problems.error(layer.at, `there is no type "${name}" to amend${suggestion(name, types.keys())}`);
  }
  return types;
}

/** Works out what each type has once inheritance is applied. */
export class TypeResolver {
  /** Types that inherit a member unchanged share one copy of it. */
  readonly #folded = new Map<Layer, { layers: readonly Layer[]; member: unknown }[]>();

  constructor(
    private readonly declared: ReadonlyMap<string, readonly TypeLayer[]>,
    private readonly reader: LayerReader,
    private readonly attributes: AttributeReader,
    private readonly incomplete: boolean,
  ) {}

  /** The type, and whether it has every attribute that its author meant it to have. */
  resolve(key: string, lineage: Lineage): { type: Type; whole: boolean } {
    const own = this.declared.get(key) as readonly TypeLayer[];
    const all = lineage.order.toReversed().flatMap((name) => this.declared.get(name) as readonly TypeLayer[]);
    const inSight = lineage.whole && !this.incomplete;
    const attributeLayers = groupByName(all.flatMap((layer) => layer.attributes));
    const attributes = this.#foldEach(attributeLayers, (layers) =>
      this.attributes.read(layers, inSight ? attributeLayers.keys() : undefined),
    );
    const type: Type = {
      ...this.reader.described(own),
      parents: own.flatMap((layer) => layer.parents.map(({ name }) => name)),
      lineage: lineage.order,
      was: this.reader.text(own, 'was'),
      attributes,
      actions: this.#foldEach(groupByName(all.flatMap((layer) => layer.actions)), (layers) =>
        this.#action(layers, inSight),
      ),
      methods: this.#foldEach(groupByName(all.flatMap((layer) => layer.methods)), (layers) => this.#method(layers)),
    };
    const whole = inSight && attributes.size === attributeLayers.size;
    if (whole) this.#checkNamedAttributes(type);
    return { type, whole };
  }

  #foldEach<T>(
    groups: ReadonlyMap<string, readonly Layer[]>,
    fold: (layers: readonly Layer[]) => T | undefined,
  ): Map<string, T> {
    const members = new Map<string, T>();
    for (const [name, layers] of groups) {
      const last = layers.at(-1) as Layer;
      const known = this.#folded.get(last) ?? [];
      let entry = known.find(
        (other) => other.layers.length === layers.length && other.layers.every((layer, i) => layer === layers[i]),
      );
      if (!entry) {
        entry = { layers, member: fold(layers) };
        this.#folded.set(last, [...known, entry]);
      }
      if (entry.member) members.set(name, entry.member as T);
    }
    return members;
  }

  #action(layers: readonly Layer[], inSight: boolean): Action {
    const { reader } = this;
    const { problems } = reader.structure;
    const inputLayers = groupByName(
      layers.flatMap(({ properties, label, owner }) =>
        [...reader.structure.named(properties.get('inputs')).values()].map((at) =>
          reader.layer(at, `${label}.${at.name}`, INPUT_PROPERTIES, owner),
        ),
      ),
    );
    const inputs = [...inputLayers.values()].flatMap(
      (input) => this.attributes.read(input, inSight ? inputLayers.keys() : undefined) ?? [],
    );
    const usable = inputs.filter(({ key, at, spec }) => {
      const bindable = isVariableName(`$${key}`) && !BOUND_BY_ENGINE.includes(`$${key}`);
      if (!bindable)
        problems.error(at, `an input cannot be called "${key}", since scripts could not see it as $${key}`);
      if (!spec) problems.error(at, 'an input cannot be figured');
      if (spec?.class === 'grid') problems.error(at, 'an input cannot be a grid');
      return bindable && spec;
    });
    const chain = (kind: 'allow' | 'stamp' | 'action', params: string[] = []): Script[] =>
      reader.chain(layers, kind, kind, () => params).reverse();
    return {
      ...reader.described(layers),
      linkTitle: reader.text(layers, 'link_title'),
      hotkey: reader.text(layers, 'hotkey'),
      inputs: usable,
      allow: chain('allow'),
      stamp: chain('stamp'),
      action: chain(
        'action',
        usable.map(({ key }) => `$${key}`),
      ),
    };
  }

  #method(layers: readonly Layer[]): Method {
    const { reader } = this;
    const { problems } = reader.structure;
    const described = reader.described(layers);
    const addsUp = ENGINE_METHODS.includes(described.key);
    const args = reader.args(layers, BOUND_BY_ENGINE);
    const scripts = reader.chain(layers, 'script', 'method', (known) => reader.args(known, BOUND_BY_ENGINE));
    const every = reader.text(layers, 'every');
    const everyAt = nearest(layers, 'every') as Element;
    if (every && !(DECIMAL_PATTERN.test(every) && Number(every) >= LEAST_PERIOD && Number.isFinite(Number(every))))
      problems.error(everyAt, `"${every}" is not a number of seconds, ${LEAST_PERIOD} or more`);
    if ((addsUp || every) && args.length > 0) {
      problems.error(
        nearest(layers, 'args') as Element,
        `the engine calls "${described.key}", and passes it no arguments`,
      );
    }
    const when = reader.text(layers, 'when');
    if (when && !nearest(layers, 'every'))
      problems.warn(nearest(layers, 'when') as Element, '<when> is ignored without an <every>');
    return {
      ...described,
      args,
      addsUp,
      scripts: addsUp ? scripts : scripts.reverse(),
      every: every ? Number(every) : undefined,
      when,
    };
  }

  #checkNamedAttributes(type: Type): void {
    const { problems } = this.reader.structure;
    const need = (
      at: Element,
      role: string,
      name: unknown,
      wanted: string,
      fits: (found: Attribute) => boolean,
    ): void => {
      if (typeof name !== 'string') return;
      const found = type.attributes.get(name);
      const place = at.children.find((child) => child.name === role) ?? at;
      if (!found)
        problems.error(
          place,
          `${role} names "${name}", which is no attribute of this type${suggestion(name, type.attributes.keys())}`,
        );
      else if (!fits(found)) problems.error(place, `${role} names "${name}", which is not ${wanted}`);
    };
    const isNumber = ({ spec, args }: Attribute): boolean =>
      args.length === 0 && (!spec || spec.class === 'number' || spec.class === 'decimal');
    for (const { at, bounds } of [
      ...type.attributes.values(),
      ...[...type.actions.values()].flatMap((action) => action.inputs),
    ]) {
      need(at, 'min', bounds.min, 'a number', isNumber);
      need(at, 'max', bounds.max, 'a number', isNumber);
    }
    for (const { at, when } of type.methods.values())
      need(at, 'when', when, 'a stored boolean', ({ spec }) => spec?.class === 'boolean');
  }
}

function groupByName(layers: readonly Layer[]): Map<string, Layer[]> {
  const groups = new Map<string, Layer[]>();
  for (const layer of layers) {
    if (!groups.get(layer.at.name)?.push(layer)) groups.set(layer.at.name, [layer]);
  }
  return groups;
}
