import { checkJson, describeValue, sameJson } from '@drudge/classes';
import type { Json, Link } from '@drudge/protocol';
import { ACCOUNT, type ActionSchema, type ClickJob, NOT_ON_OFFER } from '../contract.js';
import { type GameObject, locate } from '../objects/table.js';
import type { LinkedType } from '../objects/types.js';
import { Refusal, run } from '../run.js';
import { linkSupers, readOnlyScript, type ScriptFunction, scriptAt } from '../scripts.js';
import { linkInput } from './inputs.js';
import { linkTitle } from './titles.js';

export interface LinkedAction {
  readonly key: string;
  /** The links that the player is offered; undefined if none. */
  links(object: GameObject, objectName: string): Link[] | undefined;
  perform(object: GameObject, click: ClickJob): void;
}

const unlessAnotherPlayer: ScriptFunction = function () {
  return this.$id === run.player || this[ACCOUNT] === undefined;
};

function rejectStamp(wanted: string, value: unknown): never {
  throw new TypeError(`<stamp> must return ${wanted}, not ${describeValue(value)}`);
}

export function linkAction(schema: ActionSchema, type: LinkedType): LinkedAction {
  const { key } = schema;
  linkSupers(type.supers, schema.allow, unlessAnotherPlayer);
  linkSupers(type.supers, schema.stamp);
  linkSupers(type.supers, schema.action);
  const allow = schema.allow.length > 0 ? readOnlyScript(schema.allow[0] as number, 'allow') : unlessAnotherPlayer;
  const stamp = schema.stamp.length > 0 ? readOnlyScript(schema.stamp[0] as number, 'stamp') : undefined;
  const stampOf = (object: GameObject): Json => checkJson(stamp?.call(object) ?? null, rejectStamp);
  const title = linkTitle(schema.title);
  const tooltip = schema.tooltip === undefined ? undefined : linkTitle(schema.tooltip);
  const inputs = schema.inputs.map((input) => linkInput(input, type));
  const lone = inputs.length === 1 ? inputs[0] : undefined;
  // A title may say where the choice goes, as in "give !object to !who".
  const aroundChoice = lone?.choices && schema.title.split(`!${lone.key}`).map(linkTitle);

  return {
    key,
    links(object, objectName) {
      if (!allow.call(object)) return undefined;
      const link: Link = { action: key, title: title(object, objectName) };
      if (tooltip) link.tooltip = tooltip(object, objectName);
      if (stamp) link.stamp = stampOf(object);
      if (lone?.choices && aroundChoice) {
        const pieces =
          aroundChoice.length > 1 ? aroundChoice.map((piece) => piece(object, objectName)) : [`${link.title}: `, ''];
        return lone
          .choices(object)
          .map((choice) => ({ ...link, title: pieces.join(choice.title), inputs: { [lone.key]: choice.value } }));
      }
      if (inputs.length === 0) return [link];
      link.fields = inputs.map((input) => input.field(object));
      return link.fields.some((field) => field.choices?.length === 0) ? undefined : [link];
    },
    perform(object, click) {
      if (!allow.call(object)) throw new Refusal(NOT_ON_OFFER);
      if (stamp && !click.unstamped && !sameJson(stampOf(object), click.stamp ?? null)) {
        throw new Refusal('That has changed since you saw it. Look again.');
      }
      const given = click.inputs ?? {};
      for (const name in given)
        if (!inputs.some((input) => input.key === name))
          throw new Refusal(`This action takes no input ${describeValue(name)}.`);
      const values = inputs.map((input) =>
        input.accept(object, Object.hasOwn(given, input.key) ? given[input.key] : undefined, click.onPage ?? []),
      );
      if (schema.action.length > 0) scriptAt(schema.action[0] as number).apply(object, values);
    },
  };
}

/** The host has seen that the object is on the player's page. The link itself is worked out afresh. */
export function click(job: ClickJob): void {
  const object = locate(job.object);
  const action = object.$type?.actions.find(({ key }) => key === job.action);
  if (!action) throw new Refusal(NOT_ON_OFFER);
  run.player = job.player;
  action.perform(object, job);
}
