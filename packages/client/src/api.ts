import { DrudgeError, type Failure, messageOf, type Page, type WorldSummary } from '@drudge/protocol';
import type { OwnImages } from '@drudge/protocol/images';

export interface ApiOptions {
  /** The server's address, such as `http://127.0.0.1:3000`. */
  readonly url: string;
  /** Without it, a browser uses its cookie. */
  readonly token?: string;
  /** How long to wait for an answer, in milliseconds. */
  readonly timeout?: number;
}

export interface Account {
  readonly name: string;
  readonly admin: boolean;
}

/** A `Blob` or a `File`, named so that a program needs no other types to compile. */
export interface ImageFile {
  readonly size: number;
  arrayBuffer(): Promise<ArrayBuffer>;
}

/** Drudge's HTTP routes. Each call rejects with a `DrudgeError`. */
export class Api {
  readonly url: string;
  readonly token: string | undefined;
  readonly #timeout: number | undefined;

  constructor({ url, token, timeout }: ApiOptions) {
    this.#timeout = timeout;
    this.url = url.replace(/\/+$/, '');
    this.token = token;
  }

  async request<T>(method: string, path: string, body?: unknown): Promise<T> {
    const isJson = body !== undefined && !(body instanceof FormData);
    const headers: Record<string, string> = isJson ? { 'content-type': 'application/json' } : {};
    if (this.token) headers.authorization = `Bearer ${this.token}`;
    const signal = this.#timeout === undefined ? undefined : AbortSignal.timeout(this.#timeout);
    let response: Response;
    let answer: unknown;
    try {
      response = await fetch(`${this.url}/api${path}`, {
        method,
        headers,
        signal,
        body: isJson ? JSON.stringify(body) : (body as FormData | undefined),
      });
      answer = await response.json();
    } catch (error) {
      throw new DrudgeError('unavailable', `The server at ${this.url} did not answer (${messageOf(error)}).`);
    }
    if (!response.ok)
      throw DrudgeError.from({ code: 'unavailable', message: response.statusText, ...(answer as Partial<Failure>) });
    return answer as T;
  }

  /** Gives the token. */
  async register(name: string, password: string): Promise<string> {
    return (await this.request<{ token: string }>('POST', '/accounts', { name, password })).token;
  }

  /** Gives the token. */
  async signIn(name: string, password: string): Promise<string> {
    return (await this.request<{ token: string }>('POST', '/sessions', { name, password })).token;
  }

  /** Undefined if nobody is signed in. */
  async account(): Promise<Account | undefined> {
    return (await this.request<{ account?: Account }>('GET', '/sessions/current')).account;
  }

  async isRegistrationOpen(): Promise<boolean> {
    return (await this.request<{ open: boolean }>('GET', '/registration')).open;
  }

  async signOut(): Promise<void> {
    await this.request('DELETE', '/sessions/current');
  }

  async changePassword(password: string, newPassword: string): Promise<void> {
    await this.request('PUT', '/account/password', { password, newPassword });
  }

  async deleteAccount(password: string): Promise<void> {
    await this.request('DELETE', '/account', { password });
  }

  worlds(): Promise<WorldSummary[]> {
    return this.request('GET', '/worlds');
  }

  join(world: string): Promise<Page> {
    return this.request('POST', worldPath(world, 'join'));
  }

  page(world: string): Promise<Page> {
    return this.request('GET', worldPath(world, 'page'));
  }

  /** The images that this account has uploaded to a world, and its quota. */
  images(world: string): Promise<OwnImages> {
    return this.request('GET', worldPath(world, 'images'));
  }

  /** Gives a path that can be sent as an input of the class `sprite`. */
  async uploadImage(world: string, image: ImageFile): Promise<string> {
    const form = new FormData();
    form.append('file', image as Blob);
    return (await this.request<{ path: string }>('POST', worldPath(world, 'images'), form)).path;
  }

  async deleteImage(world: string, path: string): Promise<void> {
    await this.request('DELETE', worldPath(world, `images/${path.split('/').at(-1)}`));
  }

  /** The address of a sprite or sound that a page names. */
  assetUrl(world: string, path: string): string {
    return `${this.url}/api${worldPath(world, 'assets')}/${path.split('/').map(encodeURIComponent).join('/')}`;
  }
}

export function worldPath(world: string, route: string): string {
  return `/worlds/${encodeURIComponent(world)}/${route}`;
}
