import { OTHER_CALLS, READING_CALLS } from '@drudge/kernel';
import { type Helper, Problems, type Ruleset } from '@drudge/ruleset';
import { type CompiledRules, compileRules } from '@drudge/sandbox';
import { parseScript } from '@drudge/sandbox/compile/parse';
import { simple } from 'acorn-walk';
import { TEST_GLOBALS } from './globals.js';

/** The name under which the test is among its program's functions. No function of a ruleset can have it. */
export const TEST_FUNCTION = '$test';

/** Runs in the test's VM, where every call is a question to the host. It is one line, so that no script's lines move. */
const BRIDGE = `
  const plain = (_, value) => {
    if (typeof value === 'function' || value instanceof Map || value instanceof Set || value instanceof RegExp || (typeof value === 'number' && !isFinite(value)))
      throw new TypeError('only JSON values can be passed here, not ' + (typeof value === 'number' ? value : 'a ' + (value.constructor?.name ?? 'function')));
    return value;
  };
  const remote = (name) => (...args) => {
    const { value, failure } = runtime.ask('call', [name, JSON.stringify(args.map((arg) => (arg === undefined ? [] : [arg])), plain)]);
    if (failure) throw Object.assign(new Error(failure.message), { code: failure.code });
    return value;
  };
  const api = Object.fromEntries(names.map((name) => [name, remote(name)]));
  api.assert = (condition, why) => { if (!condition) remote('assert')(why) };
  api.assert_refused = (attempt, expected) => {
    if (typeof attempt !== 'function') throw new TypeError('assert_refused takes a function, as in assert_refused(() => click(...))');
    try { attempt() } catch (error) {
      if (error?.code !== 'refused') throw error;
      return remote('assert_refused')(error.message, expected);
    }
    remote('assert_refused')();
  };`.replaceAll('\n', '');

/** The functions that call a test's own names, or a function that does. They run in the test's VM. */
export function testOnlyFunctions({ functions }: Ruleset): Helper[] {
  const callers = new Map<string, Helper[]>();
  for (const helper of functions.values()) {
    simple(parseScript(helper.script).tree, {
      CallExpression({ callee }) {
        if (callee.type === 'Identifier' && !callers.get(callee.name)?.push(helper)) callers.set(callee.name, [helper]);
      },
    });
  }
  const names = new Set<string>(TEST_GLOBALS.filter((name) => !functions.has(name)));
  for (const name of names) for (const { key } of callers.get(name) ?? []) names.add(key);
  return [...names].flatMap((name) => functions.get(name) ?? []);
}

/** A program of one test and the functions that run beside it. */
export function compileTest(ruleset: Ruleset, test: Helper, beside: readonly Helper[]): CompiledRules {
  const helpers = [...beside, { ...test, key: TEST_FUNCTION }].map(
    (helper, index): Helper => ({ ...helper, script: { ...helper.script, index } }),
  );
  const functions = new Map(helpers.map((helper) => [helper.key, helper]));
  const scripts = helpers.map(({ script }) => script);
  const compiled = compileRules({ ...ruleset, functions, scripts }, new Problems(), false);
  const bound = [...new Set([...TEST_GLOBALS, ...ruleset.functions.keys()])];
  const names = JSON.stringify([...bound, ...READING_CALLS, ...OTHER_CALLS]);
  const bridge = `((names)=>{${BRIDGE}return api})(${names})`;
  const inner = `((__drudgeOuter)=>{const {${bound.join()}}=__drudgeOuter.api;return ${compiled.text}(__drudgeOuter)})`;
  return { ...compiled, text: `(((program)=>(runtime)=>program({...runtime,api:${bridge}}))${inner})` };
}
