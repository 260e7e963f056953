import { type AnyRoute, createRootRoute, createRoute } from '@tanstack/react-router';

export const rootRoute: AnyRoute = createRootRoute();

/** The parent of every page about one world. */
export const worldRoute: AnyRoute = createRoute({ getParentRoute: () => rootRoute, path: 'worlds/$world' });
