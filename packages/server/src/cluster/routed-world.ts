import type { Click, WorldSummary } from '@drudge/protocol';
import type { TaskInput, TaskName, TaskResult } from '@drudge/world/tasks';
import type { Opened } from '@drudge/world/thread/messages';
import type { Listener, LiveConnection } from '@drudge/world/thread/world-thread';
import type { WorldOptions } from '@drudge/world/world-state';
import type { World } from '../worlds/worlds.js';
import type { Cluster } from './cluster.js';
import { refuseWatch } from './host.js';
import { reportOf } from './roster.js';

const REPEATABLE: readonly TaskName[] = ['ping', 'page', 'join', 'sendAway', 'removePlayer'];

/** A world, wherever it runs at the moment of each call. It stands for one schema, so a reset makes another. */
export class RoutedWorld implements World {
  constructor(
    private readonly cluster: Cluster,
    private readonly name: string,
    readonly schema: string,
    private readonly first: Opened,
  ) {}

  /** Only at its owner do they have a lease. */
  get options(): WorldOptions {
    return this.cluster.local.threadOf(this.name)?.options ?? this.cluster.optionsWithoutLease(this.name);
  }

  get opened(): Opened {
    const world = this.cluster.roster.worlds.get(this.name);
    return (world && reportOf(world).opened) ?? this.first;
  }

  get summary(): WorldSummary {
    const { name, title, description, sprite } = this.opened;
    return { name, title, description, sprite, online: this.cluster.describe(this.name).online };
  }

  askText<N extends TaskName>(task: N, input: TaskInput<N>): Promise<string> {
    const isRepeatable = REPEATABLE.includes(task) || (task === 'act' && !!(input as { click: Click }).click.key);
    return this.cluster.route(this.name, (host) => host.call('ask', this.name, task, input), isRepeatable);
  }

  async ask<N extends TaskName>(task: N, input: TaskInput<N>): Promise<TaskResult<N>> {
    return JSON.parse(await this.askText(task, input));
  }

  watch(account: string, listener: Listener): LiveConnection {
    return this.cluster.hostOf(this.name)?.watch(this.name, account, listener) ?? refuseWatch(listener);
  }
}
