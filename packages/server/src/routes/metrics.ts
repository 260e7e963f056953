import { AggregatorRegistry, Counter, Gauge, Registry } from 'prom-client';
import type { App, Context } from '../context.js';
import { WorldParams } from '../schemas.js';
import { meterOf } from '../worlds/meter.js';
import { notReady } from '../worlds/worlds.js';

function processRegistry(): Registry {
  const [registry, { user, system }] = [new Registry(), process.cpuUsage()];
  const registers = [registry];
  const cpu = new Counter({ name: 'process_cpu_seconds_total', help: 'Processor time, in all threads.', registers });
  const memory = new Gauge({ name: 'process_resident_memory_bytes', help: 'Memory in use.', registers });
  cpu.inc((user + system) / 1e6);
  memory.set(process.memoryUsage.rss());
  return registry;
}

export function metricsRoutes(app: App, { worlds }: Context, token: string | undefined): void {
  const tags = ['admin'];

  app.get(
    '/api/metrics',
    { config: { token }, schema: { tags, summary: "Every open world's figures, in Prometheus's text format" } },
    async (_request, reply) => {
      const parts = [
        processRegistry(),
        ...(await Promise.all(worlds.threads.map((world) => meterOf(world).registry()))),
      ];
      const all = AggregatorRegistry.aggregate(await Promise.all(parts.map((part) => part.getMetricsAsJSON())));
      return reply.type(all.contentType).send(await all.metrics());
    },
  );

  app.get(
    '/api/admin/worlds/:world/speed',
    {
      config: { atOwner: true },
      schema: { tags, summary: 'Clicks, how long they took, and the costliest scripts', params: WorldParams },
    },
    ({ params }) => {
      const { name } = worlds.named(params.world).options;
      const thread = worlds.threads.find(({ options }) => options.name === name);
      if (!thread) throw notReady(name);
      return meterOf(thread).speed();
    },
  );
}
