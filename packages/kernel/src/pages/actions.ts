import { checkJson, describeValue, sameJson } from '@drudge/classes';
import type { Choice, Json } from '@drudge/protocol';
import { ACCOUNT, type ActionSchema, type ClickJob, NOT_ON_OFFER } from '../contract.js';
import { escaped, field } from '../json-text.js';
import { type GameObject, locate } from '../objects/table.js';
import type { Owner } from '../objects/types.js';
import { Refusal, run } from '../run.js';
import { linkSupers, readOnlyScript, type ScriptFunction, scriptAt } from '../scripts.js';
import { linkInput } from './inputs.js';
import { linkTitle } from './titles.js';

export interface LinkedAction {
  readonly key: string;
  readonly schema: ActionSchema;
  /** The JSON of each `Link` that the player is offered, with commas between. The name is escaped for JSON. */
  links(object: GameObject, objectName: string): string;
  perform(object: GameObject, click: ClickJob): void;
}

const unlessAnotherPlayer: ScriptFunction = function () {
  return this.$id === run.player || this[ACCOUNT] === undefined;
};

function rejectStamp(wanted: string, value: unknown): never {
  throw new TypeError(`<stamp> must return ${wanted}, not ${describeValue(value)}`);
}

export function linkAction(schema: ActionSchema, type: Owner): LinkedAction {
  const { key } = schema;
  linkSupers(type.supers, schema.allow, unlessAnotherPlayer);
  linkSupers(type.supers, schema.stamp);
  linkSupers(type.supers, schema.action);
  const allow = schema.allow.length > 0 ? readOnlyScript(schema.allow[0] as number, 'allow') : unlessAnotherPlayer;
  const stamp = schema.stamp.length > 0 ? readOnlyScript(schema.stamp[0] as number, 'stamp') : undefined;
  const script = schema.action.length > 0 ? scriptAt(schema.action[0] as number) : undefined;
  const stampOf = (object: GameObject): Json => checkJson(stamp?.call(object) ?? null, rejectStamp);
  const title = linkTitle(schema.title);
  const tooltip = schema.tooltip === undefined ? undefined : linkTitle(schema.tooltip);
  const inputs = schema.inputs.map((input) => linkInput(input, type));
  const lone = inputs.length === 1 ? inputs[0] : undefined;
  // A title may say where the choice goes, as in "give !object to !who".
  const aroundChoice =
    lone?.choices &&
    schema.title.split(new RegExp(`!${lone.key}(?![\\p{L}\\p{N}_])`, 'u')).map((piece) => linkTitle(piece));
  const opening = `{"action":"${key}"${field('hotkey', schema.hotkey)},"title":"`;
  const wholeLink = !tooltip && !stamp && inputs.length === 0 ? linkTitle(schema.title, opening, '"}') : undefined;

  return {
    key,
    schema,
    links(object, objectName) {
      if (!allow.call(object)) return '';
      if (wholeLink) return wholeLink(object, objectName);
      const text = title(object, objectName);
      let rest = tooltip ? `,"tooltip":"${tooltip(object, objectName)}"` : '';
      if (stamp) rest += field('stamp', stampOf(object));
      if (inputs.length === 0) return `${opening}${text}"${rest}}`;
      if (lone?.choices && aroundChoice) {
        const pieces =
          aroundChoice.length > 1 ? aroundChoice.map((piece) => piece(object, objectName)) : [`${text}: `, ''];
        const linkTo = (choice: Choice): string =>
          `${opening}${pieces.join(escaped(choice.title))}"${rest}${field('inputs', { [lone.key]: choice.value })}}`;
        return lone.choices(object).map(linkTo).join();
      }
      const fields = inputs.map((input) => input.field(object));
      if (fields.some(({ choices }) => choices?.length === 0)) return '';
      return `${opening}${text}"${rest}${field('fields', fields)}}`;
    },
    perform(object, click) {
      if (!allow.call(object)) throw new Refusal(NOT_ON_OFFER);
      if (stamp && !click.unstamped && !sameJson(stampOf(object), click.stamp ?? null)) {
        throw new Refusal('That has changed since you saw it. Look again.');
      }
      if (inputs.length === 0 && !click.inputs) return void script?.call(object);
      const given = click.inputs ?? {};
      for (const name in given)
        if (!inputs.some((input) => input.key === name))
          throw new Refusal(`This action takes no input ${describeValue(name)}.`);
      const values = inputs.map((input) =>
        input.accept(object, Object.hasOwn(given, input.key) ? given[input.key] : undefined, click),
      );
      script?.apply(object, values);
    },
  };
}

/** The host has seen that the object is on the player's page. The link itself is worked out afresh. */
export function click(job: ClickJob): void {
  const object = locate(job.object);
  const action = object.$type?.actionsByKey.get(job.action);
  if (!action) throw new Refusal(NOT_ON_OFFER);
  run.player = job.player;
  action.perform(object, job);
}
