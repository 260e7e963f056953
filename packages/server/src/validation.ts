import { checkJson } from '@drudge/classes';
import { type Click, DrudgeError } from '@drudge/protocol';
import type { MarkedClick } from '@drudge/world/mute';
import type { FastifySchemaValidationError } from 'fastify';
import type { Session } from './accounts/accounts.js';

/** Says how a `part` of a request, such as its body, differs from its schema. */
export function shapeError(errors: readonly FastifySchemaValidationError[], part: string): DrudgeError {
  const causes = errors.map(({ instancePath, keyword, params, message }) => {
    const cause = keyword === 'additionalProperties' ? `takes no "${params.additionalProperty}"` : message;
    return `${part}${instancePath} ${cause}`;
  });
  return new DrudgeError('bad_request', causes.join(', '));
}

function rejectValue(wanted: string): never {
  throw new DrudgeError('bad_request', `inputs and stamp must be ${wanted}`);
}

export function clickFrom({ account }: Session, click: Click): MarkedClick {
  // A schema cannot limit depth, and data deep enough would overflow the stack on its way to the world.
  checkJson(click.inputs ?? null, rejectValue);
  checkJson(click.stamp ?? null, rejectValue);
  return account.muted ? { ...click, muted: true } : click;
}
