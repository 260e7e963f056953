import { Api } from '@drudge/client';

/** It has no token: the browser sends its session cookie. */
export const api: Api = new Api({ url: location.origin });

/** Calls `/api/admin` + `path`, and rejects with a `DrudgeError`. A body is sent as JSON, unless it is `FormData`. */
export function callAdmin<T>(method: string, path: string, body?: unknown): Promise<T> {
  return api.request(method, `/admin${path}`, body);
}

/** Calls `/api/admin/worlds/WORLD` + `path`. */
export function callWorld<T>(world: string, method: string, path: string, body?: unknown): Promise<T> {
  return callAdmin(method, `/worlds/${encodeURIComponent(world)}${path}`, body);
}
