// `drudge/client` in a browser.
import { type ConnectOptions, Game, type Socket } from './game.js';

export * from './shared.js';

/** Joins the world if need be, and resolves once `game.page` is filled. */
export function connect(options: ConnectOptions): Promise<Game> {
  return Game.connect(options, (url, protocols) => new WebSocket(url, protocols) as unknown as Socket);
}
