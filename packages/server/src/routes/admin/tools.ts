import type { App, Context } from '../../context.js';

export function toolRoutes(_app: App, _context: Context): void {}
