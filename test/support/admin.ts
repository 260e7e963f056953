import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, isAbsolute, join } from 'node:path';
import { afterAll, beforeAll } from 'vitest';
import { drudge } from './commands.js';
import { startServer } from './server-process.js';

export const PASSWORD = 'correct horse';
/** A test clicks faster than a player, and a machine that stalls must not spend a click's budget. */
export const UNHURRIED = ['--no-rate-limit', '--click-ms', '10000'];

/**
 * A `drudge serve` with the admin Root, shared by the tests of a file or a `describe`. The ruleset is a bundled game's
 * name, a folder to copy, or files by path, which make the world `w`.
 */
export function sharedAdmin(ruleset: string | Record<string, string | Uint8Array>, flags: string[] = []) {
  const served = new Served(ruleset, flags);
  beforeAll(() => served.open());
  afterAll(() => served.close());
  return served;
}

export class Served {
  folder: string;
  server: Awaited<ReturnType<typeof startServer>>;
  /** The admin's. */
  token: string;
  readonly world: string;
  #players = 0;

  constructor(
    private readonly source: string | Record<string, string | Uint8Array>,
    private readonly flags: string[] = [],
  ) {
    this.world = typeof source === 'string' ? basename(source) : 'w';
  }

  get url() {
    return this.server.url;
  }

  get data() {
    return join(this.folder, 'data');
  }

  /** The folder that is served, or the bundled game's name. */
  get ruleset() {
    return typeof this.source === 'string' && !isAbsolute(this.source) ? this.source : join(this.folder, this.world);
  }

  async open() {
    this.folder = mkdtempSync(join(tmpdir(), 'drudge-test-'));
    if (typeof this.source !== 'string') {
      for (const [path, content] of Object.entries(this.source)) {
        mkdirSync(dirname(join(this.ruleset, path)), { recursive: true });
        writeFileSync(join(this.ruleset, path), content);
      }
    } else if (isAbsolute(this.source)) cpSync(this.source, this.ruleset, { recursive: true });
    await Promise.all([
      this.start(),
      drudge(['user', 'add', 'Root', '--admin', '--data', this.data], { input: PASSWORD }),
    ]);
    this.token = (await this.signIn('Root')).body.token;
  }

  /** After a stop, it comes back on the same port. */
  async start() {
    const port = this.server?.port ?? '0';
    this.server = await startServer([this.ruleset, '--data', this.data, '--port', port, ...UNHURRIED, ...this.flags]);
  }

  async close() {
    await this.server?.stop();
    rmSync(this.folder, { recursive: true, force: true });
  }

  /** As the admin, unless given another token. A path with no leading slash is under `/api/admin/worlds/WORLD/`. */
  async call(method: string, path: string, body: unknown = undefined, token = this.token) {
    const isForm = body instanceof FormData;
    const response = await fetch(new URL(path, `${this.url}/api/admin/worlds/${this.world}/`), {
      method,
      headers: {
        ...(!isForm && { 'content-type': 'application/json' }),
        ...(token && { authorization: `Bearer ${token}` }),
      },
      body: isForm ? body : JSON.stringify(body),
    });
    return { status: response.status, body: await response.json() };
  }

  /** The body of a call that must succeed. */
  async ok(method: string, path: string, body: unknown = undefined, token = this.token) {
    const answer = await this.call(method, path, body, token);
    if (answer.status !== 200) throw new Error(`${method} ${path}: ${answer.status} ${answer.body.message}`);
    return answer.body;
  }

  signIn = (name: string, password = PASSWORD) => this.call('POST', '/api/sessions', { name, password }, '');

  async eval(script: string, world = this.world) {
    return (await this.ok('POST', `/api/worlds/${world}/eval`, { script })).result;
  }

  /** A new account that has joined. */
  async player(name = `Player ${++this.#players}`, world = this.world) {
    const { token } = await this.ok('POST', '/api/accounts', { name, password: PASSWORD }, '');
    const route = `/api/worlds/${world}`;
    return {
      name,
      token,
      id: (await this.ok('POST', `${route}/join`, undefined, token)).player,
      click: (body) => this.call('POST', `${route}/actions`, body, token),
      page: () => this.ok('GET', `${route}/page`, undefined, token),
    };
  }

  /** Opens a tab as the admin, with the function that `shareBrowser` gives. A path with no leading slash is under `/admin/worlds/WORLD/`. */
  async visit(openTab, path = '', options = {}) {
    const page = await openTab('about:blank', options);
    await page.context().addCookies([{ name: 'drudge_session', value: this.token, url: this.url }]);
    await page.goto(new URL(path, `${this.url}/admin/worlds/${this.world}/`).href);
    return page;
  }
}
