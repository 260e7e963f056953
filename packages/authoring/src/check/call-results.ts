// What calls return: the engine's, the ruleset's functions, and the methods of arrays.
import type { Attribute } from '@drudge/ruleset';
import type { AnyNode, CallExpression } from 'acorn';
import { ANY_OBJECT } from './catalog.js';
import type { Inference } from './infer.js';
import type { Program } from './program.js';
import { propertyName } from './script-tree.js';
import {
  BOOLEAN,
  collectionOf,
  familiesNamedBy,
  isAll,
  itemsOf,
  MAX_SHAPES,
  NOTHING,
  NUMBER,
  objectsOf,
  type Shape,
  TEXT,
  union,
  type Value,
  valueOfSpec,
} from './values.js';

function resultsOf(...rows: [Value, string][]): Map<string | undefined, Value> {
  return new Map(rows.flatMap(([value, names]) => names.split(' ').map((name) => [name, value] as const)));
}

const RECORD = collectionOf('map', undefined);
const CALL_RESULTS = resultsOf(
  [NUMBER, 'rpg_random rpg_roll rpg_now rpg_after Number parseInt parseFloat'],
  [BOOLEAN, 'rpg_exists rpg_is_a rpg_online rpg_try_set rpg_sees Boolean'],
  [TEXT, 'rpg_type String'],
  [collectionOf('array', TEXT), 'rpg_types rpg_rows'],
  [collectionOf('array', objectsOf([ANY_OBJECT])), 'rpg_at rpg_seen'],
  [collectionOf('array', RECORD), 'rpg_line rpg_fov'],
  [collectionOf('array', NUMBER), 'rpg_light'],
  [union([collectionOf('array', RECORD), NOTHING]), 'rpg_path'],
  [RECORD, 'rpg_tile rpg_generate'],
);
const ARRAY_RESULTS = resultsOf([TEXT, 'join'], [BOOLEAN, 'some every includes'], [NUMBER, 'indexOf findIndex']);
const KEEPS_ITEMS = /^(filter|slice|sort|toSorted|reverse|toReversed)$/;
const GIVES_ITEM = /^(find|findLast|at|pop|shift)$/;

function methodResult(inference: Inference, call: CallExpression, receiver: AnyNode): Value {
  if (inference.tree.freeName(receiver) === 'Math') return NUMBER;
  const [name = '', list] = [propertyName(call.callee), inference.valueAt(receiver)];
  if (!isAll(list, 'array')) return undefined;
  const items = (/^(filter|find|findLast)$/.test(name) && inference.selectedBy(call.arguments[0])) || itemsOf(list);
  if (KEEPS_ITEMS.test(name)) return collectionOf('array', items);
  if (GIVES_ITEM.test(name)) return items;
  return /^(map|flatMap|concat)$/.test(name) ? collectionOf('array', undefined) : ARRAY_RESULTS.get(name);
}

export function callResult(program: Program, inference: Inference, call: CallExpression): Value {
  if (call.callee.type === 'MemberExpression') return methodResult(inference, call, call.callee.object);
  const { catalog, ruleset } = program;
  const name = inference.tree.calledName(call);
  const helper = ruleset.functions.get(name ?? '');
  if (helper) return program.resultOf(helper.script);
  const [first, second] = call.arguments.slice(0, 2).map(inference.valueAt);
  const member = second?.length === 1 && typeof second[0]?.literal === 'string' ? second[0].literal : '';
  const attributes = (): Attribute[] => catalog.versions('attribute', inference.subjectsOf(call), member);
  const across = <T>(versions: readonly T[], valueAt: (version: T) => Value): Value =>
    versions.length > MAX_SHAPES ? undefined : union(versions.map(valueAt));
  switch (name) {
    case 'rpg_get':
      return across(attributes(), ({ spec, get: [get] }) => (get ? program.resultOf(get) : spec && valueOfSpec(spec)));
    case 'rpg_stored':
    case 'rpg_type_get':
      return across(attributes(), ({ spec }) => spec && valueOfSpec(spec));
    case 'rpg_call':
      return across(
        catalog.versions('method', inference.subjectsOf(call), member),
        ({ scripts: [script] }) => script && program.resultOf(script),
      );
    case 'rpg_create':
      return objectsOf(familiesNamedBy(first, true));
    case 'rpg_find':
      return collectionOf('array', objectsOf(familiesNamedBy(first, false)));
    case 'rpg_object':
      return objectsOf(
        (first ?? (TEXT as Shape[])).map(({ literal }) => ({
          type: catalog.keys.get(literal as string),
          exact: true,
        })),
      );
    case 'rpg_pick':
      return itemsOf(first);
    case 'join':
      return objectsOf([{ type: ruleset.player }]);
    default:
      return CALL_RESULTS.get(name);
  }
}
