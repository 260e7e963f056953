import { openWorld } from 'drudge';
import { onTestFinished } from 'vitest';
import { rulesetFile } from './files.js';

/** Opens a ruleset, given as XML or by path or name, and closes it when the test ends. */
export async function openTestWorld(ruleset: string, options = {}) {
  const world = await openWorld({
    ruleset: ruleset.includes('<') ? rulesetFile(ruleset) : ruleset,
    seed: 1,
    ...options,
  });
  onTestFinished(() => world.close());
  return world;
}

export const entriesOf = (page) => page.panels.flatMap((panel) => panel.objects);
export const linksOf = (page, id: number) => entriesOf(page).find((entry) => entry.id === id)?.links ?? [];
export const actionsOf = (page, id: number) => linksOf(page, id).map((link) => link.action);
export const textsOf = (page) => page.messages.map((message) => message.text);
export const failureOf = (promise: Promise<unknown>) =>
  promise.then(
    (value) => Promise.reject(new Error(`expected a failure, and got ${JSON.stringify(value)}`)),
    (error) => error,
  );
