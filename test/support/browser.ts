import { fileURLToPath } from 'node:url';
import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { UNHURRIED } from './admin.js';
import { launchChromium } from './chromium.js';
import { tempFolder } from './files.js';
import { startServer } from './server-process.js';

export const FAIR = fileURLToPath(new URL('../browser/fair', import.meta.url));
export const PASSWORD = 'correct horse';
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };
/** What a player's tab meets while its server stops and starts. */
export const RESTARTING = /ERR_CONNECTION_|ERR_EMPTY_RESPONSE|WebSocket connection|status of 503/;
const PATIENCE_MS = 20_000;

/** Starts one browser for the file. Gives a function that opens a tab with its own cookies, whose errors fail the test. */
export function shareBrowser() {
  let browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());

  return async (url: string, { name = '', device = DESKTOP, expectedErrors = /^$/ } = {}): Promise<Page> => {
    const context = await browser.newContext({ reducedMotion: 'reduce', ...device });
    context.setDefaultTimeout(PATIENCE_MS);
    const errors: string[] = [];
    context.on('weberror', (thrown) => errors.push(thrown.error().message));
    context.on('dialog', (dialog) => errors.push(`dialog: ${dialog.message()}`));
    context.on('console', (line) => {
      if (line.type() === 'error' && !expectedErrors.test(line.text()))
        errors.push(`${line.text()} (${line.location().url})`);
    });
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });
    if (name) await context.request.post(new URL('/api/accounts', url).href, { data: { name, password: PASSWORD } });
    const page = await context.newPage();
    await page.goto(url);
    return page;
  };
}

/** A server with fresh data, until the test ends. After `stop`, `start` brings it back at the same address. */
export async function serveForTest(ruleset = FAIR) {
  const args = [ruleset, '--data', tempFolder(), ...UNHURRIED];
  let server = await startServer(args);
  onTestFinished(() => server.stop());
  return {
    url: server.url,
    stop: () => server.stop(),
    async start() {
      server = await startServer([...args, '--port', server.port]);
    },
  };
}

export const eventually = (read) => expect.poll(read, { timeout: PATIENCE_MS });
export const button = (within, name: string) => within.getByRole('button', { name, exact: true });
export const field = (within, label: string) => within.getByLabel(label, { exact: true });
export const heading = (page: Page, name: string) => page.getByRole('heading', { name, exact: true });
export const panel = (page: Page, title: string) => page.locator('.panel', { has: heading(page, title) });
export const namesIn = (page: Page, title: string) => panel(page, title).locator('.name').allInnerTexts();
export const messages = (page: Page) => page.getByRole('log').locator('p').allTextContents();
export const alerts = (page: Page) => page.getByRole('alert').allTextContents();

export async function enter(page: Page, submit: 'Register' | 'Sign in', name: string, password = PASSWORD) {
  if (submit === 'Register') await button(page, 'Create an account').click();
  await field(page, 'Name').fill(name);
  await field(page, 'Password').fill(password);
  await button(page, submit).click();
}

/** No axe violation, nothing that scrolls sideways, and no broken picture. */
export async function expectSound(page: Page) {
  await page.evaluate(axe.source);
  const found = await page.evaluate(async () => {
    const { violations } = await globalThis.axe.run({ resultTypes: ['violations'] });
    await Promise.all(Array.from(document.images, (image) => image.decode()));
    const wide = Array.from(document.querySelectorAll('html, .board, .stage, .side, .log, dialog')).filter(
      (element) => element.scrollWidth > element.clientWidth,
    );
    return [
      ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
      ...wide.map((element) => `too wide: ${element.className || element.tagName}`),
    ];
  });
  expect(found).toEqual([]);
}
