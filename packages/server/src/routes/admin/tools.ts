import type { App, Context } from '../../context.js';
import { simulationRoutes } from './tools-simulation.js';
import { traceRoutes } from './tools-trace.js';

export function toolRoutes(app: App, context: Context): void {
  simulationRoutes(app, context);
  traceRoutes(app, context);
}
