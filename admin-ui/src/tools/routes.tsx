import { IconChartHistogram, IconZoomQuestion } from '@tabler/icons-react';
import { type AnyRoute, createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { worldRoute } from '../routes.js';
import type { NavItem } from '../shared/world.js';

const getParentRoute = (): AnyRoute => worldRoute;

/** Children of `worldRoute`. */
export const toolRoutes: AnyRoute[] = [
  createRoute({
    getParentRoute,
    path: 'simulate',
    component: lazyRouteComponent(() => import('./simulate-page.js'), 'SimulatePage'),
  }),
  createRoute({ getParentRoute, path: 'why', component: lazyRouteComponent(() => import('./why-page.js'), 'WhyPage') }),
];

export const toolNav: NavItem[] = [
  { label: 'Simulate', path: 'simulate', icon: IconChartHistogram },
  { label: 'Why?', path: 'why', icon: IconZoomQuestion },
];
