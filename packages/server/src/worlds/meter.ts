import type { Cost, Timing } from '@drudge/protocol/costs';
import type { Durations, Speed } from '@drudge/protocol/speed';
import type { WorldThread } from '@drudge/world';
import { Counter, Gauge, Histogram, Registry } from 'prom-client';

const BOUNDS_MS = [0.5, 1, 2.5, 5, 10, 25, 50, 100, 250, 1000, 5000];
const COSTS_SHOWN = 50;

const meters = new WeakMap<WorldThread, Meter>();

/** A world's figures begin when it opens, and go when it closes. */
export function meterOf(world: WorldThread): Meter {
  const meter = meters.get(world) ?? new Meter(world);
  meters.set(world, meter);
  return meter;
}

function histogram(name: string, help: string): Histogram {
  return new Histogram({ name, help, registers: [], buckets: BOUNDS_MS.map((bound) => bound / 1000) });
}

async function durationsIn(measured: Histogram): Promise<Durations> {
  // The buckets come in order, and then the sum and the count.
  const values = (await measured.get()).values.map(({ value }) => value);
  const [sum = 0, count = 0] = values.slice(-2);
  return { count, total: sum * 1000, within: BOUNDS_MS.map((bound, index) => [bound, values[index] ?? 0]) };
}

class Meter {
  readonly #began = performance.now();
  readonly #clicks = histogram('drudge_click_seconds', 'From reaching the world to being on disk, for each click.');
  readonly #commits = histogram('drudge_commit_seconds', 'Writing to disk, for each batch with clicks in it.');
  #refused = 0;

  constructor(private readonly world: WorldThread) {}

  readonly timed = ({ clicks, refused, commit }: Timing): void => {
    for (const milliseconds of clicks) this.#clicks.observe(milliseconds / 1000);
    if (commit !== undefined) this.#commits.observe(commit / 1000);
    this.#refused += refused;
  };

  async speed(): Promise<Speed> {
    const costs = await this.#costs();
    const [clicks, commits] = await Promise.all([durationsIn(this.#clicks), durationsIn(this.#commits)]);
    return { seconds: (performance.now() - this.#began) / 1000, clicks, refused: this.#refused, commits, costs };
  }

  /** The figures as they stand, for Prometheus. */
  async registry(): Promise<Registry> {
    const registry = new Registry();
    const named = (name: string, help: string) => ({ name: `drudge_${name}`, help, registers: [registry] });
    registry.setDefaultLabels({ world: this.world.options.name });
    registry.registerMetric(this.#clicks);
    registry.registerMetric(this.#commits);
    new Counter(named('clicks_refused_total', 'Clicks that were refused or failed.')).inc(this.#refused);
    new Gauge(named('players_online', 'Players who are online.')).set(this.world.summary.online);

    const labelNames = ['script'];
    const runs = new Counter({ ...named('script_runs_total', 'Runs of the costliest scripts.'), labelNames });
    const time = new Counter({ ...named('script_seconds_total', 'Time in the costliest scripts.'), labelNames });
    // A world that cannot answer must not hide the others' figures.
    for (const cost of await this.#costs().catch(() => [])) {
      runs.inc({ script: cost.name }, cost.runs);
      time.inc({ script: cost.name }, cost.milliseconds / 1000);
    }
    return registry;
  }

  async #costs(): Promise<Cost[]> {
    return (await this.world.ask('costs', {})).slice(0, COSTS_SHOWN);
  }
}
