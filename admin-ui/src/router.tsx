import { type AnyRouter, createRouter } from '@tanstack/react-router';
import { Gate } from './frame/gate.js';
import { objectRoutes } from './objects/routes.js';
import { rootRoute, worldRoute } from './routes.js';
import { ruleRoutes } from './rules/routes.js';
import { toolRoutes } from './tools/routes.js';

// The menu imports every page's route, so its parent cannot import the menu.
rootRoute.update({ component: Gate });

export const router: AnyRouter = createRouter({
  basepath: '/admin',
  routeTree: rootRoute.addChildren([worldRoute.addChildren([...ruleRoutes, ...objectRoutes, ...toolRoutes])]),
});
