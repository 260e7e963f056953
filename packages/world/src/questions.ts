import { emptyValue } from '@drudge/classes';
import type { Questions } from '@drudge/kernel';
import { type KeyResolver, suggestion, type Type } from '@drudge/ruleset';
import type { Sandbox } from '@drudge/sandbox';
import type { WorldStore } from '@drudge/store';
import type { Rules } from './rules/rules.js';
import { Schemas } from './rules/schema.js';
import { planSearches } from './search.js';

/** What an object takes in the VM beyond its JSON, counted as characters. */
export const OBJECT_OVERHEAD = 60;

export interface QuestionSources extends Pick<Questions, 'seed' | 'step' | 'ran' | 'traced' | 'map' | 'timerLimit'> {
  readonly rules: Rules;
  readonly ids: KeyResolver;
  store(): WorldStore;
  sandbox(): Sandbox;
  /** Told of each attribute before it is searched by. */
  searching(attribute: string): void;
}

/** Answers the kernel from the rules and the store. */
export function answerQuestions({
  rules,
  ids,
  store,
  sandbox,
  searching,
  seed,
  step,
  ran,
  traced,
  map,
  timerLimit,
}: QuestionSources): Questions {
  const { ruleset, keys } = rules;
  const types = [...ruleset.types.values()];
  const schemas = new Schemas(ruleset, keys, ids);
  const families = new Map<string, Type[]>();
  const familyOf = (name: string): Type[] => {
    const family = families.get(name) ?? types.filter(({ lineage }) => lineage.includes(name));
    families.set(name, family);
    return family;
  };
  const namesAmong = {
    types: () => ruleset.types.keys(),
    attributes: () => new Set(types.flatMap((type) => [...type.attributes.keys()])),
    keys: () => ruleset.objects.flatMap(({ key }) => key ?? []),
  };

  return {
    seed,
    step,
    ran,
    traced,
    map,
    timerLimit,
    object(id) {
      const found = store().objects.read(id);
      sandbox().noteCached((found?.size ?? 0) + OBJECT_OVERHEAD);
      return found ? [found.type, found.values] : null;
    },
    type: (name) => schemas.type(name),
    members: (numbers) => schemas.members(numbers),
    subtypes: (name) => (name === null ? types : familyOf(name)).map(({ key }) => key).filter((key) => key !== name),
    nowhere(name) {
      const specs = types.flatMap((type) => type.attributes.get(name) ?? []).map(({ spec }) => spec);
      const [first] = specs;
      if (specs.length === 0) return null;
      return [first && specs.every((spec) => spec?.class === first.class) ? emptyValue(first) : null];
    },
    declared: (key) => ids(key) || null,
    find({ type, where }) {
      const searches = planSearches(familyOf(type), where, ids);
      const attributes = searches[0]?.conditions.map(({ attribute }) => attribute) ?? [];
      attributes.forEach(searching);
      const found = sandbox().offTheClock(() => searches.map((search) => store().prepareFind(search)));
      // An object that has a shared value does not store it, so no change would name that value.
      const isStored = (index: number): boolean => searches.every(({ conditions }) => !conditions[index]?.orAbsent);
      const stored = searches[0]?.conditions.filter((_, index) => isStored(index)) ?? [];
      const narrowing = stored.find(({ value }) => typeof value !== 'boolean') ?? stored[0];
      const all = found.flatMap((find) => find()).sort((a, b) => a - b);
      return { ids: all, reads: keys.ofSearch(type, Object.keys(where), narrowing) };
    },
    referrers(id) {
      sandbox().offTheClock(() => store().prepareSearch([]));
      return store().referrers(id);
    },
    suggest: ({ name, among }) =>
      name.length > 100 ? '' : suggestion(name, typeof among === 'string' ? namesAmong[among]() : among),
  };
}
