// `drudge/client` on Node, which has no WebSocket of its own before version 22.
import { WebSocket } from 'ws';
import { type ConnectOptions, Game, type Socket } from './game.js';

export * from './shared.js';

export function connect(options: ConnectOptions): Promise<Game> {
  return Game.connect(options, (url, protocols) => new WebSocket(url, protocols) as unknown as Socket);
}
