import { CLASSES, checkJson, describeValue, isPlainObject, sameJson, type ValueSpec } from '@drudge/classes';
import type { Choice, Field, Json } from '@drudge/protocol';
import type { AttributeSchema, ClickJob } from '../contract.js';
import { initialValue } from '../objects/attributes.js';
import { type GameObject, locate } from '../objects/table.js';
import { facts, type Owner } from '../objects/types.js';
import { boundOf, failVerify, linkBounds } from '../objects/writer.js';
import { Refusal } from '../run.js';
import { linkSupers, readOnlyScript } from '../scripts.js';
import { nameOf } from './titles.js';

const MAX_TEXT = 500;
const MAX_ITEMS = 500;

export interface LinkedInput {
  readonly key: string;
  /** Undefined unless a script limits it. */
  readonly choices: ((object: GameObject) => Choice[]) | undefined;
  field(object: GameObject): Field;
  /** Checks what a player sent, and throws a refusal if it will not do. */
  accept(object: GameObject, given: Json | undefined, click: ClickJob): Json;
}

/** Players are not trusted as authors are, so what the author left open is closed. */
function cautious(spec: ValueSpec): ValueSpec {
  if (spec.class === 'number' || spec.class === 'decimal')
    return typeof spec.max === 'number' && spec.max < 0 ? spec : { ...spec, min: spec.min ?? 0 };
  if (spec.class === 'text') return { ...spec, max: spec.max ?? MAX_TEXT };
  if (spec.class === 'array' || spec.class === 'map')
    return { ...spec, max: spec.max ?? MAX_ITEMS, item: spec.item && cautious(spec.item) };
  return spec;
}

function toChoice(offered: unknown, spec: ValueSpec): Choice {
  const pair = isPlainObject(offered) && 'value' in offered ? offered : { value: offered, title: undefined };
  const reject = (wanted: string, value: unknown): never => {
    throw new TypeError(`each choice must be ${wanted}, not ${describeValue(value)}`);
  };
  const value = CLASSES[spec.class].checker(spec, reject, facts)(checkJson(pair.value, reject));
  if (pair.title !== undefined) return { value, title: `${pair.title}` };
  return {
    value,
    title:
      spec.class === 'object' ? nameOf(locate(value)) : typeof value === 'object' ? JSON.stringify(value) : `${value}`,
  };
}

export function linkInput(schema: AttributeSchema, type: Owner): LinkedInput {
  const { key, title, tooltip } = schema;
  const script = schema.choices.length > 0 ? readOnlyScript(schema.choices[0] as number, 'choices') : undefined;
  linkSupers(type.supers, schema.choices);
  // Choices are the author's own word on what may be sent.
  const spec = script ? (schema.spec as ValueSpec) : cautious(schema.spec as ValueSpec);
  const refuse = (wanted: string): never => {
    throw new Refusal(`${title} must be ${wanted}.`);
  };
  const check = CLASSES[spec.class].checker(spec, refuse, facts);
  const bound = linkBounds(schema, spec);
  const verifiers = schema.verify.map((index) => readOnlyScript(index, 'verify'));
  const choices =
    script &&
    ((object: GameObject): Choice[] => {
      const offered = script.call(object);
      if (!Array.isArray(offered)) throw new TypeError(`<choices> must return an array, not ${describeValue(offered)}`);
      return Array.from(offered, (item) => toChoice(item, spec));
    });

  return {
    key,
    choices,
    field: (object) => ({
      name: key,
      title,
      tooltip,
      class: spec.class,
      of: spec.item?.class,
      min: boundOf(object, spec.min),
      max: boundOf(object, spec.max),
      default: schema.initial === undefined ? undefined : initialValue(schema),
      choices: choices?.(object) ?? spec.options?.map((option) => ({ value: option, title: option })),
    }),
    accept(object, given, { onPage = [], onMap = {}, images }) {
      if (given === undefined && schema.initial === undefined && spec.class !== 'boolean') refuse('given');
      // This comes first so that the answer says nothing of objects that the player cannot see.
      if (given !== undefined && given !== schema.initial && !choices) requireHarmless(spec, given, onPage, refuse);
      if (given !== undefined && !choices && spec.class === 'cell') {
        const steps = onMap[key] ?? refuse('a place on your map');
        if (steps > (boundOf(object, spec.max) ?? steps) || steps < (boundOf(object, spec.min) ?? steps))
          refuse('within your reach');
      }
      let value = check(given === undefined ? (initialValue(schema) ?? false) : given);
      if (images && !choices) {
        const allowed = [...images, ...filesIn(spec, schema.initial)];
        if (filesIn(spec, value).some((path) => !allowed.includes(path))) refuse('an image that you uploaded');
      }
      if (bound) value = bound(object, value);
      if (choices && !choices(object).some((choice) => sameJson(choice.value, value)))
        refuse('one of the choices on offer');
      for (const verify of verifiers) {
        const verdict = verify.call(object, value);
        if (verdict !== true) failVerify(verdict, `the input ${key}`, `${title} cannot be that.`);
      }
      return value;
    },
  };
}

/** The sprites and sounds in a checked value. In data of no declared class, they are whatever looks like one. */
function filesIn(spec: ValueSpec | undefined, value: Json | undefined): Json[] {
  if (typeof value !== 'object' || !value) return [];
  const isFile = spec?.class === 'sprite' || spec?.class === 'sound';
  return Object.entries(value).flatMap(([key, item]) =>
    isFile || (!spec?.item && (key === 'sprite' || key === 'sound')) ? [item] : filesIn(spec?.item, item),
  );
}

/** Objects must be on the page, and data of no declared class is held to the limits of the class that it looks like. */
function requireHarmless(
  spec: ValueSpec | undefined,
  given: Json,
  onPage: readonly number[],
  refuse: (wanted: string) => never,
): void {
  if (spec?.class === 'object' && !onPage.includes(given as number)) refuse('something on your page');
  if (spec?.item?.class === 'cell') refuse('one of the choices on offer');
  if (!spec && typeof given === 'number' && given < 0) refuse('made of numbers that are at least 0');
  if (!spec && typeof given === 'string' && given.length > MAX_TEXT)
    refuse(`made of texts of at most ${MAX_TEXT} characters`);
  if (typeof given !== 'object' || !given || spec?.class === 'cell') return;
  const items = Object.entries(given);
  if (!spec && items.length > MAX_ITEMS) refuse(`made of lists of at most ${MAX_ITEMS} items`);
  for (const [key, item] of items) {
    requireHarmless(undefined, key, onPage, refuse);
    requireHarmless(spec?.item, item, onPage, refuse);
  }
}
