import { Api } from '@drudge/client';

/** It has no token: the browser sends its session cookie. */
export const api: Api = new Api({ url: location.origin });
