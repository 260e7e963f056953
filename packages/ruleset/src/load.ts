import { isClassName } from '@drudge/classes';
import type { JsonObject } from '@drudge/protocol';
import { AttributeReader, CLASS_PROPERTIES } from './attributes.js';
import { DESCRIPTIONS, isVariableName, type Layer, LayerReader } from './layers.js';
import { type Lineage, linearise } from './lineage.js';
import type { DeclaredObject, Helper, Ruleset, Type } from './model.js';
import { type KnownTypes, readObjects } from './objects.js';
import { type Problems, suggestion } from './problems.js';
import { type RulesetReader, readFromDisk } from './sources.js';
import { SpecReader } from './specs.js';
import { readTypeLayers, TypeResolver } from './types.js';
import { readDeclarations } from './units.js';
import { ValueReader } from './values.js';
import type { Element } from './xml/element.js';
import { Structure, whereIs } from './xml/structure.js';

/**
 * Reads a ruleset and all that it uses. It goes on past mistakes, so that `problems` has them all;
 * the result can be run only if none of those is an error.
 */
export function loadRuleset(reference: string, problems: Problems, read: RulesetReader = readFromDisk): Ruleset {
  const structure = new Structure(problems);
  const reader = new LayerReader(structure);
  const declared = readDeclarations(reference, read, structure);
  const { incomplete } = declared;

  const typeLayers = readTypeLayers(declared.types, reader, incomplete);
  const parents = new Map([...typeLayers].map(([name, layers]) => [name, layers.flatMap((layer) => layer.parents)]));
  const lineages = linearise(parents, problems, !incomplete);
  const values = new ValueReader(structure, lineages, declared.objects, incomplete);
  const classes = uniqueLayers(declared.classes, 'class', CLASS_PROPERTIES, reader);
  const specs = new SpecReader(reader, classes, typeLayers, incomplete, values);
  checkClasses(classes, specs, problems);

  const resolver = new TypeResolver(typeLayers, reader, new AttributeReader(reader, specs, values), incomplete);
  const known = { types: new Map<string, Type>(), damaged: new Set<string>(), incomplete };
  for (const name of typeLayers.keys()) {
    const { type, whole } = resolver.resolve(name, lineages.get(name) as Lineage);
    known.types.set(name, type);
    if (!whole) known.damaged.add(name);
  }
  const objects = readObjects(declared.objects, known, values, structure);
  const functions = readHelpers(declared.functions, 'function', reader);
  for (const { key, at } of functions.values()) {
    if (!isVariableName(key) || key.startsWith('rpg_'))
      problems.error(at, `a function cannot be called "${key}": use letters, digits and _, and do not start with rpg_`);
  }
  const isInvariant = (element: Element): boolean => element.name === 'invariant';
  const sprite = declared.settings.get('sprite');
  const picture =
    sprite && (values.read(sprite, { class: 'sprite' }, 'sprite')?.resolve(() => 0) as JsonObject | null | undefined);
  return {
    units: declared.units,
    name: structure.text(declared.settings.get('name')) || undefined,
    description: structure.text(declared.settings.get('description')) || undefined,
    incomplete,
    private: structure.text(declared.settings.get('private')) || undefined,
    sprite: picture?.sprite as string | undefined,
    ...readJoining(declared.settings, known, objects, structure),
    types: known.types,
    functions,
    objects,
    tests: readHelpers(
      declared.tests.filter((element) => !isInvariant(element)),
      'test',
      reader,
    ),
    invariants: declared.tests.filter(isInvariant).map((at) => reader.script(at, 'invariant', 'invariant', [])),
    scripts: reader.scripts,
  };
}

function uniqueLayers(
  elements: readonly Element[],
  what: string,
  allowed: readonly string[],
  reader: LayerReader,
): Map<string, Layer> {
  const { structure } = reader;
  const layers = new Map<string, Layer>();
  for (const at of elements) {
    structure.xmlAttributes(at);
    const first = layers.get(at.name);
    if (first) structure.problems.error(at, `the ${what} "${at.name}" is already declared ${whereIs(first.at, at)}`);
    else if (structure.hasUsableName(at)) layers.set(at.name, reader.layer(at, at.name, allowed));
  }
  return layers;
}

function checkClasses(classes: ReadonlyMap<string, Layer>, specs: SpecReader, problems: Problems): void {
  for (const [name, layer] of classes) {
    const base = layer.properties.get('base');
    if (isClassName(name) || name === 'figured') problems.error(layer.at, `"${name}" is a built-in class`);
    else if (!base) problems.error(layer.at, `the class "${name}" needs a <base>`);
    else problems.attempt(() => specs.resolveClass(base, [layer]));
  }
}

function readHelpers(
  elements: readonly Element[],
  kind: 'function' | 'test',
  reader: LayerReader,
): Map<string, Helper> {
  const allowed = [...DESCRIPTIONS, 'script', ...(kind === 'function' ? ['args'] : [])];
  const helpers = new Map<string, Helper>();
  for (const [name, layer] of uniqueLayers(elements, kind, allowed, reader)) {
    const body = layer.properties.get('script');
    if (body)
      helpers.set(name, {
        ...reader.described([layer]),
        script: reader.script(body, kind, name, reader.args([layer], [])),
      });
    else reader.structure.problems.error(layer.at, `the ${kind} "${name}" needs a <script>`);
  }
  return helpers;
}

function readJoining(
  settings: ReadonlyMap<string, Element>,
  { types, damaged, incomplete }: KnownTypes,
  objects: readonly DeclaredObject[],
  structure: Structure,
): Pick<Ruleset, 'player' | 'start'> {
  const [playerAt, startAt] = [settings.get('player'), settings.get('start')];
  const [player, start] = [structure.text(playerAt) || 'actor', structure.text(startAt) || undefined];
  const report = (at: Element | undefined, message: string): void => {
    if (at && !incomplete) structure.problems.error(at, message);
  };
  const type = types.get(player);
  if (!type) report(playerAt, `unknown type "${player}"${suggestion(player, types.keys())}`);
  const keys = objects.flatMap(({ key }) => key ?? []);
  if (start && !keys.includes(start)) report(startAt, `no object has the id "${start}"${suggestion(start, keys)}`);
  else if (start && type && !damaged.has(player) && !type.attributes.get('location')?.spec) {
    report(startAt, `<start> sets the player's location, and "${player}" stores no attribute of that name`);
  }
  return { player: type?.key, start };
}
