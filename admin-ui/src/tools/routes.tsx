import type { AnyRoute } from '@tanstack/react-router';
import type { NavItem } from '../shared/world.js';

/** Children of `worldRoute`. */
export const toolRoutes: AnyRoute[] = [];

export const toolNav: NavItem[] = [];
