import type { AnyRoute } from '@tanstack/react-router';
import type { NavItem } from '../shared/world.js';

/** Children of `worldRoute`. */
export const objectRoutes: AnyRoute[] = [];

export const objectNav: NavItem[] = [];
