import { IconBox } from '@tabler/icons-react';
import { type AnyRoute, createRoute } from '@tanstack/react-router';
import { worldRoute } from '../routes.js';
import type { NavItem } from '../shared/world.js';
import { NewObjectPage } from './new-object-page.js';
import { ObjectPage } from './object-page.js';
import { ObjectsPage } from './objects-page.js';
import { parseView } from './view.js';

const getParentRoute = (): AnyRoute => worldRoute;

export const objectRoutes: AnyRoute[] = [
  createRoute({ getParentRoute, path: 'objects', component: ObjectsPage, validateSearch: parseView }),
  createRoute({ getParentRoute, path: 'objects/new', component: NewObjectPage }),
  createRoute({ getParentRoute, path: 'objects/$id', component: ObjectPage }),
];

export const objectNav: NavItem[] = [{ label: 'Objects', path: 'objects', icon: IconBox }];
