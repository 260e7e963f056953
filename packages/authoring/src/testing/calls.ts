import { isDeepStrictEqual } from 'node:util';
import { describeValue, isPlainObject } from '@drudge/classes';
import { DrudgeError, type Failure, type Json, type JsonObject } from '@drudge/protocol';
import { suggestion } from '@drudge/ruleset';
import type { Steps } from '@drudge/sandbox';
import { Deadline } from '@drudge/sandbox/deadline';
import { TEST_GLOBALS, type TestGlobal } from './globals.js';
import { clickOn, type Offer, offersOn } from './offers.js';
import type { Stage } from './stage.js';

type Value = Json | undefined;

function fail(message: string): never {
  throw new DrudgeError('script_error', message);
}

function show(value: Value): string {
  return JSON.stringify(value) ?? 'undefined';
}

/** Answers the calls of one test, and keeps an account of them. */
export class TestCalls {
  /** The joins, clicks and waits so far, in words. */
  readonly trail: string[] = [];
  readonly printed: string[] = [];
  /** A broken invariant, or an error in a page or a timer. It fails the test even if the test catches it. */
  fatal: Failure | undefined;
  readonly #names = new Map<Value, string>();
  readonly #deadline: Deadline;

  constructor(
    private readonly stage: Stage,
    private readonly milliseconds: number,
  ) {
    this.#deadline = new Deadline().start(milliseconds);
  }

  *answer(name: string, wrapped: readonly (readonly Json[])[]): Steps<unknown> {
    const { stage } = this;
    const [time, { seq }] = [stage.world.runtime.now(), stage.world.store];
    const value = TEST_GLOBALS.includes(name as TestGlobal)
      ? yield* this.#global(name as TestGlobal, ...wrapped.map(([arg]) => arg))
      : yield* stage.call(name, wrapped);
    this.fatal ??= stage.takeFaults()[0];
    if (seq !== stage.world.store.seq || time !== stage.world.runtime.now()) yield* this.checkInvariants();
    if (this.fatal) throw DrudgeError.from(this.fatal);
    return value;
  }

  *checkInvariants(): Steps<void> {
    for (const invariant of this.stage.ruleset.invariants) this.fatal ??= yield* this.stage.breachOf(invariant);
  }

  *#global(name: TestGlobal, ...args: Value[]): Steps<unknown> {
    const { stage } = this;
    const [first, second, third] = args;
    switch (name) {
      case 'join':
        return yield* this.#join(first);
      case 'leave':
        this.trail.push(`${this.#names.get(this.#player(first))} leaves`);
        return yield* stage.world.players.leave(this.#player(first));
      case 'click':
        return yield* this.#click(this.#player(first), args.slice(1));
      case 'advance':
        if (typeof first !== 'number' || first < 0) fail(`advance takes seconds, 0 or more, not ${show(first)}`);
        this.trail.push(`${first} s pass`);
        return yield* stage.advance(first, () => this.#demandTime());
      case 'seed':
        if (typeof first !== 'number') fail(`seed takes a number, not ${show(first)}`);
        return stage.world.seeds.restart(first);
      case 'page': {
        const [player, panels] = [this.#player(first), yield* stage.panels(this.#player(first))];
        return { player, messages: stage.world.store.messages.read(player), panels };
      }
      case 'sees':
        return (yield* stage.panels(this.#player(first))).flatMap(({ objects }) => objects.map(({ title }) => title));
      case 'links':
        return offersOn(yield* stage.panels(this.#player(first)))
          .filter(({ object }) => second === undefined || object === second)
          .map(({ title }) => title);
      case 'messages':
        return stage.world.store.messages.read(this.#player(first)).flatMap(({ text }) => text ?? []);
      case 'print':
        return void this.printed.push(args.map((arg) => (typeof arg === 'string' ? arg : show(arg))).join(' '));
      case 'assert':
        return fail(`${first ?? 'this is not true'}`);
      case 'assert_equal':
        if (isDeepStrictEqual(first, second)) return undefined;
        return fail(`${third === undefined ? '' : `${third}: `}expected ${show(second)}, but got ${show(first)}`);
      case 'assert_refused':
        if (first === undefined) fail('expected a refusal, but it was allowed');
        if (`${first}`.includes(`${second ?? ''}`)) return first;
        return fail(`expected a refusal that says ${show(second)}, but got ${show(first)}`);
    }
  }

  /** The test's VM cannot be interrupted while it waits for the world. */
  #demandTime(): void {
    if (this.#deadline.hasPassed())
      throw new DrudgeError('budget_spent', `the script ran past its budget of ${this.milliseconds} ms`);
  }

  #player(who: Value): number {
    return this.#names.has(who) ? (who as number) : fail(`expected a player that join gave, not ${describeValue(who)}`);
  }

  *#join(name: Value): Steps<number> {
    if (typeof name !== 'string' || name === '') fail("join takes a name, as in join('Ann')");
    this.trail.push(`${name} joins`);
    const player = yield* this.stage.join(name);
    this.#names.set(player, name);
    yield* this.stage.panels(player);
    return player;
  }

  *#click(player: number, args: readonly Value[]): Steps<void> {
    const { stage } = this;
    const byTitle = typeof args[0] === 'string' && typeof args[1] !== 'string';
    const [object, action, inputs] = byTitle ? [undefined, ...args] : args;
    if (!(byTitle || typeof object === 'number') || typeof action !== 'string' || !isPlainObject(inputs ?? {}))
      fail("write click(who, object, 'action', inputs) or click(who, 'link title', inputs), where object is an id");
    const offers = offersOn(yield* stage.panels(player)).filter((offer) => byTitle || offer.object === object);
    const nameOf = (offer: Offer): string => (byTitle ? offer.title : offer.action);
    const named = offers.filter((offer) => nameOf(offer) === action);
    const offer = named.find((link) => byTitle || !link.inputs || isDeepStrictEqual(link.inputs, inputs));
    const step = `${this.#names.get(player)} clicks "${offer?.title ?? action}"${inputs ? ` with ${show(inputs)}` : ''}`;
    this.trail.push(step);
    try {
      if (named.length === 0) throw this.#noLink(player, action, offers.map(nameOf), object as number | undefined);
      const given = (inputs ?? undefined) as JsonObject | undefined;
      yield* stage.click(player, offer ? clickOn(offer, given) : { object: object as number, action, inputs: given });
    } catch (error) {
      if (error instanceof DrudgeError && error.code === 'refused') this.trail.splice(-1, 1, `${step} (refused)`);
      throw error;
    }
    // A mistake in what the player sees next belongs to this click.
    if (stage.world.players.isOnline(player)) yield* stage.panels(player);
  }

  /** An action that the type lacks is a slip in the test, which `assert_refused` must not take for a refusal. */
  #noLink(player: number, wanted: string, offered: readonly string[], object?: number): DrudgeError {
    const { ruleset, world } = this.stage;
    const type = ruleset.types.get(world.store.objects.read(object ?? 0)?.type ?? '');
    if (type && !type.actions.has(wanted))
      fail(`the type ${type.key} has no action "${wanted}"${suggestion(wanted, type.actions.keys())}`);
    const place = type ? ` on ${type.key} ${object}` : '';
    const hint = suggestion(wanted, new Set(offered));
    return new DrudgeError('refused', `${this.#names.get(player)} has no link "${wanted}"${place}${hint}`);
  }
}
