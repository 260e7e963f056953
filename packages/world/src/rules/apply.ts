import type { Json, RuleChange } from '@drudge/protocol';
import { displayPath, type Place, type Ruleset, SourceFile } from '@drudge/ruleset';
import type { StoredObject, WorldStore } from '@drudge/store';
import { Runtime, TransactionFailed } from '../runtime.js';
import type { WorldState } from '../world-state.js';
import { Conversion, type Group } from './conversion.js';
import { type Declared, DeclaredObjects, resolverFor } from './declared.js';
import { type Plan, Planner } from './plan.js';
import { describeObject, Report } from './report.js';
import type { Rules } from './rules.js';
import { shapeOf } from './shape.js';

export interface Applied extends RuleChange {
  readonly runtime: Runtime;
  /** Set if stored values were changed in a way that the journal cannot take back. */
  readonly converts?: boolean;
}

export interface ApplyOptions {
  /** Existing objects that the new rules declare, by their keys. */
  readonly adopt?: Readonly<Record<string, number>>;
  /** After a rewind: what had been made for `<objects>` at the moment that the world is back at. */
  readonly declared?: Declared;
  /** The admin who made the change. */
  readonly by?: string;
}

/**
 * The one way by which a world comes to run new rules: made, opened, reloaded or edited. All of it happens in the open
 * database transaction, which the caller commits, or rolls back if this throws.
 */
export async function applyRules(world: WorldState, rules: Rules, options: ApplyOptions = {}): Promise<Applied> {
  const { store } = world;
  const { ruleset, warnings } = rules;
  const stored = store.rules;
  const { adopt, declared = stored?.declared as Declared | undefined } = options;
  const units = JSON.stringify(ruleset.units);
  if (stored?.units === units && !adopt && !options.declared) {
    const runtime = new Runtime(rules, stored.declared as unknown as Declared, world);
    await runtime.sandbox.start();
    return { runtime, version: stored.version, consequences: [], warnings };
  }

  store.catchUp();
  store.kept.recount();
  const objects = new DeclaredObjects(ruleset, store, declared, adopt);
  const ids = resolverFor(objects.declared, ruleset);
  const shape = shapeOf(ruleset, ids);
  const planner = new Planner(
    stored?.shape ?? {},
    shape,
    store.kept.summary,
    (names) => objects.retyped(names).size > 0,
  );
  const report = new Report();
  const { groups, planOf } = groupObjects(
    store,
    declared ?? {},
    planner,
    objects.retyped(planner.successors),
    ruleset,
    report,
  );
  report.refuseIfObjected();

  store.saveRules({ units, shape, declared: null });
  const runtime = new Runtime(rules, objects.declared, world);
  await runtime.sandbox.start();
  await new Conversion(runtime, planner, report, world.onProgress).run(groups);
  const job = objects.job(ids, planOf, report);
  const converts = groups.some(({ plan }) => plan.converts) || undefined;
  const cause = { kind: 'rules', ...options, converts, consequences: report.consequences };
  try {
    await runtime.sandbox.drive(runtime.transact(job, 'eval', cause));
  } catch (error) {
    throw error instanceof TransactionFailed ? objects.explain(error) : error;
  }
  objects.settle();
  store.saveDeclared(objects.declared as unknown as Json);
  store.catchUp();
  return { runtime, version: store.rules?.version as number, consequences: cause.consequences, warnings, converts };
}

/** The objects that need work, by plan. Objects whose type is gone are objected to. */
function groupObjects(
  store: WorldStore,
  declared: Declared,
  planner: Planner,
  retyped: ReadonlyMap<number, string>,
  ruleset: Ruleset,
  report: Report,
): { groups: Group[]; planOf(id: number): Plan | undefined } {
  const groups: Group[] = [];
  const byType = new Map<string, Plan>();
  const byId = new Map<number, Plan>();
  for (const [id, to] of retyped) {
    const plan = planner.plan(store.objects.typeOf(id) as string, to);
    byId.set(id, plan);
    groups.push({ plan, ids: [id] });
  }
  const idsOf = (type: string): number[] => store.objects.ofType(type).filter((id) => !retyped.has(id));
  for (const from of Object.keys(planner.before)) {
    const to = planner.successors.get(from);
    if (to === undefined) {
      const advice = `Destroy them first; or if the type was renamed, give it <was>${from}</was>.`;
      const culprit = (id: number) => (): string =>
        describeObject(id, from, (store.objects.read(id) as StoredObject).values);
      for (const id of idsOf(from))
        report.object(startOf(ruleset), `the type "${from}" is gone, and still has objects`, advice, culprit(id));
      continue;
    }
    const plan = planner.plan(from, to);
    const needsWork = from !== to || plan.sources.length + plan.dropped.length > 0;
    const ids = needsWork || plan.spent.length > 0 ? idsOf(from) : [];
    if (needsWork) groups.push({ plan, ids });
    for (const key of plan.spent)
      report.add('left', `The migrate script of "${key}" has had its one run, and is not run again on #.`, ids.length);
    byType.set(from, plan);
  }
  // Asked now, since conversion changes objects' types.
  for (const { id } of Object.values(declared)) {
    const plan = byType.get(store.objects.typeOf(id) ?? '');
    if (plan && !byId.has(id)) byId.set(id, plan);
  }
  return { groups, planOf: (id) => byId.get(id) };
}

function startOf({ units }: Ruleset): Place {
  return { file: new SourceFile(displayPath(units[0]?.root ?? ''), ''), start: 0 };
}
