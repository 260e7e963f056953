import { checkJson } from '@drudge/classes';
import { DrudgeError } from '@drudge/protocol';
import { type EditOutcome, MAX_OBJECTS_AT_ONCE, type ObjectEdit, type ObjectQuery } from '@drudge/protocol/objects';
import { declareObject } from '@drudge/ruleset/edit/declare-object';
import type { FastifyReply } from 'fastify';
import Type from 'typebox';
import type { App, Context } from '../../context.js';
import { WorldParams } from '../../schemas.js';
import { assetRoutes } from './objects-assets.js';
import { Declaration, Digits, Edit, Ids, Name, ObjectParams, Query } from './objects-schemas.js';
import { runningRules } from './rules-model.js';

const WORLD = '/api/admin/worlds/:world';
const ofWorld = { tags: ['admin'], params: WorldParams };
const ofObject = { tags: ['admin'], params: ObjectParams };

/** Data deep enough would overflow the stack on its way to the world. */
function shallow(edit: unknown): ObjectEdit {
  for (const { attribute, value, was } of (edit as ObjectEdit).changes) {
    for (const data of [value, was]) {
      checkJson(data ?? null, (wanted) => {
        throw new DrudgeError('bad_request', `${attribute} must be ${wanted}`);
      });
    }
  }
  return edit as ObjectEdit;
}

function answerEdit(reply: FastifyReply, outcome: EditOutcome): FastifyReply {
  const [first] = outcome.refusals;
  if (!first) return reply.send(outcome);
  return reply
    .code(409)
    .send({ code: 'current' in first ? 'conflict' : 'refused', message: first.message, ...outcome });
}

export function objectRoutes(app: App, context: Context): void {
  const { worlds } = context;
  assetRoutes(app, context);

  app.get(
    `${WORLD}/object-types`,
    { schema: { ...ofWorld, summary: 'The types, and how many objects each has' } },
    ({ params }) => worlds.named(params.world).ask('objectTypes', {}),
  );

  app.get(
    `${WORLD}/object-fields`,
    {
      schema: {
        ...ofWorld,
        summary: "A type's attributes, or those that any type stores",
        querystring: Type.Object({ type: Type.Optional(Name) }),
      },
    },
    ({ params, query }) => worlds.named(params.world).ask('objectFields', query),
  );

  app.post(
    `${WORLD}/objects/search`,
    { schema: { ...ofWorld, summary: 'One page of a searched, filtered and sorted list', body: Query } },
    ({ params, body }) => worlds.named(params.world).ask('listObjects', body as ObjectQuery),
  );

  const Named = Type.Object({ ids: Type.Array(Type.Union([Type.Integer(), Name]), { maxItems: MAX_OBJECTS_AT_ONCE }) });
  app.post(
    `${WORLD}/objects/labels`,
    { schema: { ...ofWorld, summary: 'The names of the objects with these ids or keys', body: Named } },
    ({ params, body }) => worlds.named(params.world).ask('labelObjects', body),
  );

  app.get(
    `${WORLD}/objects/:id`,
    { schema: { ...ofObject, summary: "An object's stored and figured values" } },
    ({ params }) => worlds.named(params.world).ask('readObject', { id: Number(params.id) }),
  );

  app.get(
    `${WORLD}/objects/:id/referrers`,
    {
      schema: {
        ...ofObject,
        summary: 'What refers to an object',
        querystring: Type.Object({ after: Type.Optional(Digits) }),
      },
    },
    ({ params, query }) =>
      worlds.named(params.world).ask('referrers', { id: Number(params.id), after: Number(query.after ?? 0) }),
  );

  app.get(
    `${WORLD}/objects/:id/copy`,
    { schema: { ...ofObject, summary: 'The values to make a copy with' } },
    ({ params }) => worlds.named(params.world).ask('valuesToCopy', { id: Number(params.id) }),
  );

  app.post(
    `${WORLD}/objects/:id/declare`,
    { schema: { ...ofObject, summary: "Save an object into the ruleset's <objects>", body: Declaration } },
    async ({ params, body: { key, dryRun }, session }) => {
      const [world, id] = [worlds.named(params.world), Number(params.id)];
      const carried = await world.ask('valuesToDeclare', { id, key });
      const writes = declareObject((await runningRules(world)).ruleset, { key, ...carried });
      if (!dryRun && writes.length > 0)
        await world.ask('changeRules', { writes, adopt: { [key]: id }, by: session.account.name });
      return carried;
    },
  );

  app.post(
    `${WORLD}/objects/edit`,
    { schema: { ...ofWorld, summary: 'Create an object, or change some, in one transaction', body: Edit } },
    async ({ params, body, session }, reply) =>
      answerEdit(
        reply,
        await worlds.named(params.world).ask('editObjects', { ...shallow(body), by: session.account.name }),
      ),
  );

  app.post(
    `${WORLD}/objects/preview`,
    { schema: { ...ofWorld, summary: 'The figured values or the refusal that an edit would give', body: Edit } },
    ({ params, body }) => worlds.named(params.world).ask('editObjects', { ...shallow(body), preview: true }),
  );

  app.post(
    `${WORLD}/objects/destroy`,
    { schema: { ...ofWorld, summary: 'Destroy objects in one transaction', body: Type.Object({ ids: Ids }) } },
    async ({ params, body, session }, reply) =>
      answerEdit(
        reply,
        await worlds.named(params.world).ask('destroyObjects', { ids: body.ids, by: session.account.name }),
      ),
  );
}
