import type { App, Context } from '../../context.js';

export function ruleRoutes(_app: App, _context: Context): void {}
