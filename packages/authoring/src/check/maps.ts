// What scripts hand to the map calls, and the views that they write out.
import { MAP_OPTIONS } from '@drudge/protocol';
import type { AnyNode, Property } from 'acorn';
import { allAttributes } from './bindings.js';
import type { Inference } from './infer.js';
import { didYouMean, whyUnknown } from './names.js';
import type { Program } from './program.js';
import { branchesOf, propertyName, type ScriptTree, textIn } from './script-tree.js';
import { describeShape, isAll, type Shape } from './values.js';

function propertiesOf(node: AnyNode): Property[] {
  return node.type === 'ObjectExpression' ? node.properties.filter((each) => each.type === 'Property') : [];
}

function checkKeys(program: Program, tree: ScriptTree, param: keyof typeof MAP_OPTIONS, node: AnyNode): void {
  const { what, keys } = MAP_OPTIONS[param];
  for (const property of propertiesOf(node)) {
    const key = propertyName(property);
    if (key !== undefined && !keys.includes(key))
      program.fail(tree, property, `${what} has no "${key}"${didYouMean(key, keys)}`);
  }
}

function checkGlyph(program: Program, tree: ScriptTree, node: AnyNode): void {
  const glyph = textIn(node);
  if (glyph === undefined || glyph === ' ' || program.ruleset.incomplete || !program.isOwn(tree.script.at)) return;
  const legends = [...allAttributes(program.ruleset)].flatMap(({ spec }) => spec?.legend ?? []);
  if (legends.length > 0 && !legends.some((legend) => Object.hasOwn(legend, glyph)))
    program.fail(tree, node, `no legend has the glyph "${glyph}"`);
}

export function checkMapArgument(program: Program, inference: Inference, param: string, arg: AnyNode): void {
  const { tree } = inference;
  const wanted = { map: "an object's id or [id, attribute]", place: "{ x, y } or a thing's id" };
  const kind = param === 'map' ? 'map' : ['place', 'from', 'to'].includes(param) && 'place';
  for (const branch of branchesOf(arg)) {
    const value = kind ? inference.valueAt(branch) : undefined;
    if (kind && isAll(value, 'text', 'boolean', 'function', kind === 'map' ? 'map' : 'array'))
      program.fail(tree, branch, `a ${kind} is ${wanted[kind]}, not ${describeShape(value?.[0] as Shape)}`);
    if (param === 'glyph') checkGlyph(program, tree, branch);
    else if (Object.hasOwn(MAP_OPTIONS, param)) checkKeys(program, tree, param as keyof typeof MAP_OPTIONS, branch);
  }
}

function whyNoMove({ ruleset, catalog }: Program, name: string): string | undefined {
  const versions = [...ruleset.types.values()].flatMap(({ actions }) => actions.get(name) ?? []);
  const fits = versions.some(({ inputs: [input, other] }) => input?.spec?.class === 'cell' && !other);
  if (versions.length === 0) return whyUnknown(catalog, 'action', name);
  return fits ? undefined : `to be a map's move, "${name}" needs a lone input of the class cell`;
}

/** A view is known wherever it is written: by having a `map`, a `from` and a key that only views have, or by being a `grid`. */
export function checkMapViews(program: Program, tree: ScriptTree): void {
  for (const node of tree.nodes) {
    const properties = propertiesOf(node);
    const has = (key: string): boolean => properties.some((property) => propertyName(property) === key);
    if (!has('map') || !has('from')) continue;
    const holder = tree.parentOf(node);
    const isGrid = holder?.type === 'Property' && propertyName(holder) === 'grid';
    if (!isGrid && !['ambient', 'memory', 'move'].some(has)) continue;
    checkKeys(program, tree, 'view', node);
    const move = properties.find((property) => propertyName(property) === 'move');
    for (const branch of move ? branchesOf(move.value) : []) {
      const name = textIn(branch);
      const why = name && whyNoMove(program, name);
      if (why) program.fail(tree, branch, why);
    }
  }
}
