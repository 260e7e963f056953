import { ACCOUNT, type Change, ONLINE } from '@drudge/kernel';
import type { Json } from '@drudge/protocol';
import type { Cause, ChangeMade } from '@drudge/protocol/history';
import type { WorldStore } from '@drudge/store';

const LONGEST_VALUE = 120;

/** As JSON, which also keeps a player's text from steering a terminal. */
function shown(value: Json | undefined): string {
  const text = value === undefined ? '(shared)' : JSON.stringify(value).replace(/\p{C}/gu, '\ufffd');
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
}

function changeText(change: Change): string {
  switch (change[0]) {
    case 'create':
    case 'destroy': {
      const { [ACCOUNT]: _account, [ONLINE]: _online, ...values } = change[3];
      return `${change[0] === 'create' ? 'made' : 'destroyed'}: ${change[2]} ${shown(values)}`;
    }
    case 'set':
      if (change[2] === ONLINE) return change[3] ? 'came online' : 'went away';
      return `${change[2]}: ${shown(change[4])} → ${shown(change[3])}`;
    case 'unset':
      return `${change[2]}: ${shown(change[3])} → ${shown(undefined)}`;
    case 'append':
      return `${change[2]}: added ${shown(change[3])}`;
    case 'remove':
      return `${change[2]}: removed ${shown(change[4])}`;
    case 'put':
      return `${change[2]}[${shown(change[3])}]: ${change[5] === undefined ? '' : `${shown(change[5])} → `}${shown(change[4])}`;
    case 'delete':
      return `${change[2]}[${shown(change[3])}]: removed ${shown(change[4])}`;
  }
}

export function describeChange(change: Change): ChangeMade {
  const [op, object, name] = change;
  return { op, object, attribute: op === 'create' || op === 'destroy' ? undefined : name, text: changeText(change) };
}

/** Objects are given the names that they have now. */
export function describeCause(cause: Cause, { objects }: WorldStore): string {
  const named = (id: number | undefined): string => {
    const found = objects.read(id ?? 0);
    const name = found?.values.name;
    return `${name && typeof name === 'string' ? shown(name) : (found?.type ?? 'object')} (${id})`;
  };
  const admin = cause.by === undefined ? '' : ` by ${shown(cause.by)}`;
  const summaries: Readonly<Record<string, () => string>> = {
    click: () => `${named(cause.player)} clicked ${cause.action} on ${named(cause.object)}`,
    join: () => 'a player joined',
    presence: () => `${named(cause.player)} came or went`,
    destroy: () => `the account of ${named(cause.object)} was deleted`,
    timer: () => `the timer ${cause.method} of ${named(cause.object)}${admin && `, retried${admin}`}`,
    sweep: () => `a run of ${cause.method}`,
    eval: () => `a script${admin}: ${shown(cause.script)}`,
    edit: () => `an edit${admin}`,
    rules: () => `rules applied${admin}${cause.converts ? ', converting stored values' : ''}`,
    purge: () => `kept values purged${admin}`,
    rewind: () => `a rewind to ${cause.target}${admin}`,
    undo: () => `an undo of ${cause.target}${admin}`,
  };
  return summaries[cause.kind]?.() ?? cause.kind;
}
