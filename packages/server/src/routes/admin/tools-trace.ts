import { checkJson } from '@drudge/classes';
import { DrudgeError } from '@drudge/protocol';
import type { TraceQuestion } from '@drudge/protocol/trace';
import Type, { type TProperties } from 'typebox';
import type { App, Context } from '../../context.js';
import { Click, WorldParams } from '../../schemas.js';

const { object, action, inputs } = Click.properties;
const player = Type.Integer();

const QUESTIONS: Readonly<Record<TraceQuestion['about'], [summary: string, body: TProperties]>> = {
  value: [
    'The reads behind a value',
    { object, attribute: Type.String({ maxLength: 200 }), args: Type.Optional(Type.Array(Type.Unknown())) },
  ],
  page: ["The objects on a player's page, and the reads behind it", { player }],
  links: ['Why each link on an object is offered to a player, or hidden', { player, object }],
  click: ['Each hook, roll and write of a click, which is undone', { player, object, action, inputs }],
  script: ['Each step of a script, which is undone', { script: Type.String() }],
};

function reject(wanted: string): never {
  throw new DrudgeError('bad_request', `the body must be ${wanted}`);
}

export function traceRoutes(app: App, { worlds }: Context): void {
  for (const [about, [summary, fields]] of Object.entries(QUESTIONS)) {
    const body = Type.Object(fields, { additionalProperties: false });
    app.post(
      `/api/admin/worlds/:world/why/${about}`,
      { schema: { tags: ['admin'], summary, params: WorldParams, body } },
      async (request, reply) => {
        const question = { ...(checkJson(request.body, reject) as object), about } as TraceQuestion;
        return reply.type('application/json').send(await worlds.named(request.params.world).askText('trace', question));
      },
    );
  }
}
