import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { connect } from 'drudge/client';
import { afterAll, beforeAll, onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { drudge } from './commands.js';
import { startServer } from './server-process.js';

export const MARKET = fileURLToPath(new URL('../server/market', import.meta.url));
export const PASSWORD = 'correct horse';
/** Declared objects are numbered in the order written. */
export const [SQUARE, ALLEY, STALL, SWORD, SHIELD] = [1, 2, 3, 4, 5];
export const BUY_ONE = { object: STALL, action: 'buy', inputs: { count: 1 } };

export const eventually = <T>(check: () => T) => vi.waitFor(check, { timeout: 30_000, interval: 20 });

/** A `drudge serve` of a copy of the market, with an admin, shared by the tests of a file or a `describe`. */
export function sharedMarket(flags = ['--no-rate-limit']) {
  const market = new Market(flags);
  beforeAll(() => market.open());
  afterAll(() => market.close());
  return market;
}

class Market {
  folder: string;
  server: Awaited<ReturnType<typeof startServer>>;
  admin: string;
  #players = 0;

  constructor(private readonly flags: string[]) {}

  get url() {
    return this.server.url;
  }

  get data() {
    return join(this.folder, 'data');
  }

  get ruleset() {
    return join(this.folder, 'market');
  }

  get log() {
    return this.server.output.stderr
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  }

  async open() {
    this.folder = mkdtempSync(join(tmpdir(), 'drudge-test-'));
    cpSync(MARKET, this.ruleset, { recursive: true });
    await Promise.all([
      this.start(),
      drudge(['user', 'add', 'Root', '--admin', '--data', this.data], { input: PASSWORD }),
    ]);
    this.admin = (await this.signIn('Root')).body.token;
  }

  /** After a stop, it comes back on the same port. */
  async start() {
    const port = this.server?.port ?? '0';
    this.server = await startServer([this.ruleset, '--data', this.data, '--port', port, ...this.flags]);
  }

  async close() {
    await this.server?.stop();
    rmSync(this.folder, { recursive: true, force: true });
  }

  /** A path with no leading slash is one of the world's routes. A body that is text is sent as it is. */
  async call(method: string, path: string, { token = undefined, body = undefined, headers = {} } = {}) {
    const response = await fetch(new URL(path, `${this.url}/api/worlds/market/`), {
      method,
      headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }), ...headers },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
    return { status: response.status, headers: response.headers, body: await response.json() };
  }

  register = (name: string, password = PASSWORD) => this.call('POST', '/api/accounts', { body: { name, password } });
  signIn = (name: string, password = PASSWORD) => this.call('POST', '/api/sessions', { body: { name, password } });

  async eval(script: string) {
    const { status, body } = await this.call('POST', 'eval', { token: this.admin, body: { script } });
    if (status !== 200) throw new Error(body.message);
    return body.result;
  }

  /** A new account that has joined. */
  async player() {
    const name = `Player ${++this.#players}`;
    const { token } = (await this.register(name)).body;
    const id = (await this.call('POST', 'join', { token })).body.player;
    return {
      name,
      token,
      id,
      click: (body) => this.call('POST', 'actions', { token, body }),
      page: async () => (await this.call('GET', 'page', { token })).body,
      bought: () => this.eval(`return rpg_get(${id}, 'bought')`),
      socket: () => this.socket({ authorization: `Bearer ${token}` }),
      connect: async (options = {}) => {
        const game = await connect({ url: this.url, world: 'market', token, ...options });
        onTestFinished(() => game.close());
        return game;
      },
    };
  }

  /** A bare WebSocket that has had its first frame. If it is refused, the error names the status. */
  async socket(headers: Record<string, string>) {
    const socket = new WebSocket(`${this.url.replace('http', 'ws')}/api/worlds/market/live`, { headers });
    onTestFinished(() => socket.terminate());
    const frames = [];
    socket.on('message', (data) => frames.push(JSON.parse(data.toString())));
    const closed = new Promise((resolve) => socket.on('close', resolve));
    await once(socket, 'message');
    const ask = async (body) => {
      const from = frames.length;
      socket.send(typeof body === 'string' || body instanceof Buffer ? body : JSON.stringify(body));
      return eventually(() => {
        const answer = frames.slice(from).find((frame) => 'key' in frame || 'code' in frame);
        if (!answer) throw new Error('no answer yet');
        return answer;
      });
    };
    return { socket, frames, closed, ask };
  }
}
