import {
  type AnyRoute,
  type AnyRouter,
  createRoute,
  createRouter,
  Navigate,
  type RouteComponent,
} from '@tanstack/react-router';
import { AccountsPage } from './accounts/accounts-page.js';
import { BackupsPage } from './backups/backups-page.js';
import { Gate } from './frame/gate.js';
import { NotFound } from './frame/not-found.js';
import { HistoryPage } from './history/history-page.js';
import { ImagesPage } from './images/images-page.js';
import { objectRoutes } from './objects/routes.js';
import { rootRoute, worldRoute } from './routes.js';
import { ruleRoutes } from './rules/routes.js';
import { ConsolePage } from './running/console-page.js';
import { ErrorsPage } from './running/errors-page.js';
import { PlayerPage } from './running/player-page.js';
import { PlayersPage } from './running/players-page.js';
import { SpeedPage } from './running/speed-page.js';
import { TimersPage } from './running/timers-page.js';
import { FailureAlert } from './shared/failure-alert.js';
import { toolRoutes } from './tools/routes.js';
import { OverviewPage } from './worlds/overview-page.js';
import { WorldFrame } from './worlds/world-frame.js';
import { WorldsPage } from './worlds/worlds-page.js';

function pagesUnder(parent: AnyRoute, pages: Record<string, RouteComponent>): AnyRoute[] {
  return Object.entries(pages).map(([path, component]) =>
    createRoute({ getParentRoute: () => parent, path, component }),
  );
}

// The menu imports every page's route, so their parents cannot import the menu.
rootRoute.update({ component: Gate });
worldRoute.update({ component: WorldFrame });

export const router: AnyRouter = createRouter({
  basepath: '/admin',
  defaultNotFoundComponent: () => <NotFound />,
  defaultErrorComponent: ({ error }) => <FailureAlert title="This page failed" error={{ message: `${error}` }} />,
  routeTree: rootRoute.addChildren([
    ...pagesUnder(rootRoute, {
      '/': WorldsPage,
      accounts: AccountsPage,
      backups: BackupsPage,
      setup: () => <Navigate to="/" replace />,
    }),
    worldRoute.addChildren([
      ...pagesUnder(worldRoute, {
        '/': OverviewPage,
        players: PlayersPage,
        'players/$player': PlayerPage,
        console: ConsolePage,
        errors: ErrorsPage,
        timers: TimersPage,
        speed: SpeedPage,
        images: ImagesPage,
        history: HistoryPage,
        'history/$object': HistoryPage,
      }),
      ...ruleRoutes,
      ...objectRoutes,
      ...toolRoutes,
    ]),
  ]),
});
