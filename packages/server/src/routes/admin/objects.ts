import type { App, Context } from '../../context.js';

export function objectRoutes(_app: App, _context: Context): void {}
