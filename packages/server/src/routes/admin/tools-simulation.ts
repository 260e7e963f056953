import { FORMATS, type FormatName } from '@drudge/authoring/simulate/formats';
import { Simulations } from '@drudge/authoring/simulate/simulations';
import Type from 'typebox';
import type { App, Context } from '../../context.js';
import { WorldParams } from '../../schemas.js';

const PATH = '/api/admin/worlds/:world/simulation';

const Plan = Type.Object(
  {
    script: Type.String(),
    setup: Type.Optional(Type.String()),
    runs: Type.Integer({ minimum: 1 }),
    seed: Type.Optional(Type.Integer({ minimum: 0 })),
    vary: Type.Optional(Type.Array(Type.String({ maxLength: 10_000 }), { maxItems: 20 })),
  },
  { additionalProperties: false },
);

const ReportParams = Type.Object({ ...WorldParams.properties, format: Type.String({ enum: Object.keys(FORMATS) }) });

export function simulationRoutes(app: App, { worlds }: Context): void {
  const simulations = new Simulations();
  // A simulation is in the memory of one server.
  const config = { atOwner: true };
  const about = { tags: ['admin'], params: WorldParams };
  const nameOf = ({ world }: { world: string }): string => worlds.named(world).options.name;
  app.addHook('onClose', () => simulations.close());

  app.post(
    PATH,
    { config, schema: { ...about, summary: 'Start a simulation on a copy of the world', body: Plan } },
    async ({ params, body }) => simulations.start(worlds.named(params.world).options, body),
  );

  app.get(
    PATH,
    {
      config,
      schema: { ...about, summary: "The latest simulation's progress, and its report or failure; null if none" },
    },
    async ({ params }) => simulations.status(nameOf(params)),
  );

  app.delete(PATH, { config, schema: { ...about, summary: 'Stop the simulation' } }, async ({ params }) =>
    simulations.stop(nameOf(params)),
  );

  app.get(
    `${PATH}/:format`,
    { config, schema: { ...about, summary: 'Download the latest report', params: ReportParams } },
    async ({ params }, reply) => {
      const format = params.format as FormatName;
      const text = await simulations.file(nameOf(params), format);
      return reply
        .type(`${FORMATS[format].mediaType}; charset=utf-8`)
        .header('content-disposition', `attachment; filename="simulation.${format}"`)
        .send(text);
    },
  );
}
