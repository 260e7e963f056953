// The players' interfaces to a running server.
import { connect } from 'drudge/client';
import { launchChromium } from '../../support/chromium.js';
import { mapFew } from '../served.js';
import { addObjects, follow, inTurn } from './play.js';

const clickOver = (api, world) => (click) => api.request('POST', `/worlds/${world}/actions`, click);

/** Fills the world, and its journal. */
export async function populate({ server, world, adminToken, tokens, objects, clicks }) {
  await addObjects(objects, (script) => server.as(adminToken).request('POST', `/worlds/${world}/eval`, { script }));
  const play = async (token, n) => {
    const api = server.as(token);
    let page = await api.join(world);
    for (let turn = n; turn < clicks; turn += tokens.length)
      page = await follow(page, turn, clickOver(api, world)).catch(() => api.page(world));
  };
  await mapFew(tokens, play, 8);
}

export async function http({ server, world, tokens }, { once, often }) {
  const apiOf = (n) => server.as(tokens[n % tokens.length]);
  const newcomer = server.as(await once('register', [], () => server.as().register('Newcomer', 'a long password')));
  await once('join', ['crowd'], () => newcomer.join(world));
  await often('list worlds', [], () => newcomer.worlds());
  // Pages are remembered, so at either size none is drawn for the first time.
  await mapFew(tokens, (_, n) => apiOf(n).page(world));
  await often('page', ['crowd'], (n) => apiOf(n).page(world));
  const click = async (api, n) => follow(await api.page(world), n, clickOver(api, world));
  await often('page and click', ['crowd'], inTurn(tokens.map(server.as), click));
}

export async function socket({ server: { url }, world, tokens }, { often }) {
  const open = (token) => connect({ url, world, token });
  await often('connect', ['crowd'], async (n) => (await open(tokens[n % tokens.length])).close());
  const games = await mapFew(tokens, open);
  const click = (game, n) =>
    follow(game.page, n, ({ object, action, inputs, stamp }) => game.act(object, action, inputs, stamp));
  await often('click, with everyone watching', ['crowd'], inTurn(games, click));
  for (const game of games) game.close();
}

let browser;
export const closeBrowser = () => browser?.close();

/** With nothing cached. */
export async function app({ server: { url }, world, tokens, adminToken }, { once }) {
  if (!browser) {
    browser = await launchChromium();
    await (await browser.newPage()).goto(url);
  }
  for (const [title, grows, token, path, selector] of [
    ['first paint of the game', ['crowd'], tokens[0], `/play/${world}`, '.panel'],
    ["first paint of the admin's objects", ['rules'], adminToken, `/admin/worlds/${world}/objects`, 'main tbody a'],
  ]) {
    const context = await browser.newContext();
    await context.addCookies([{ name: 'drudge_session', value: token, url }]);
    const page = await context.newPage();
    await once(title, grows, async () => {
      await page.goto(url + path, { waitUntil: 'commit' });
      await page.waitForFunction((wanted) => document.querySelector(wanted), selector, { timeout: 15_000 });
    });
    await context.close();
  }
}
