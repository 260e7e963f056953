import type { AnyRoute } from '@tanstack/react-router';
import type { NavItem } from '../shared/world.js';

/** Children of `worldRoute`. */
export const ruleRoutes: AnyRoute[] = [];

export const ruleNav: NavItem[] = [];
