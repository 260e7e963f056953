import { DrudgeError, type Failure, formatProblem, messageOf } from '@drudge/protocol';
import type { ManagedWorld } from '@drudge/protocol/operating';
import { FolderFiles } from '@drudge/store/files/folder-files';
import type { WorldFiles } from '@drudge/store/files/world-files';
import type { WorldSettings } from '@drudge/store/world-settings';
import type { Opened } from '@drudge/world/thread/messages';
import { type WorldEvents, WorldThread } from '@drudge/world/thread/world-thread';
import type { WorldOptions } from '@drudge/world/world-state';
import type { Logger } from 'pino';
import { PlayerAlbum } from '../images/player-album.js';
import type { WorldFolder } from './world-folder.js';
import type { World } from './worlds.js';

function loggedEvents(log: Logger, onRules?: (opened: Opened) => unknown): WorldEvents {
  return {
    fault: (fault) => log.error(fault, 'script error'),
    trouble: (cause) => log.error({ cause }, 'world failed'),
    rules(opened, change) {
      const { version, problems, warnings } = opened;
      onRules?.(opened);
      if (problems.length > 0) return log.error({ problems: problems.map(formatProblem) }, 'rules not taken');
      const consequences = change?.consequences.map(({ message }) => message);
      // A new world's first rules change nothing.
      if (change && version > 1) log.info({ version, consequences }, 'rules changed');
      for (const warning of warnings) log.warn(formatProblem(warning));
    },
  };
}

/** Opens a world whose doings are logged and measured. */
export async function openThread(
  options: WorldOptions,
  log: Logger,
  onRules?: (opened: Opened) => unknown,
): Promise<WorldThread> {
  const events = loggedEvents(log.child({ world: options.name }), onRules);
  const thread = await WorldThread.open(options, events);
  // Not imported at the top, where loading prom-client would hold up the start of the world's thread.
  events.timed = (await import('./meter.js')).meterOf(thread).timed;
  return thread;
}

export async function removePlayerFrom(world: World, files: WorldFiles, account: string): Promise<void> {
  await world.ask('removePlayer', { account });
  await new PlayerAlbum(files, account).removeAll();
}

/** A world that the server knows of, whether or not it is open. */
export class ServedWorld {
  thread: WorldThread | undefined;
  /** Set while an admin's order is being carried out. */
  changing = false;
  #failure: Failure | undefined;

  constructor(
    readonly options: WorldOptions,
    readonly folder: WorldFolder,
    public settings: WorldSettings,
    private readonly log: Logger,
  ) {}

  get description(): ManagedWorld {
    const { thread, settings } = this;
    const { name } = this.options;
    const known = { name, title: settings.title ?? name, online: 0, made: settings.made === true };
    if (thread) {
      const { version, problems } = thread.opened;
      return { ...known, ...thread.summary, state: 'open', version, problems, progress: thread.progress };
    }
    if (this.changing) return { ...known, state: 'changing' };
    return { ...known, state: this.#failure ? 'failed' : 'closed', failure: this.#failure };
  }

  async start(): Promise<void> {
    if (this.thread) return;
    this.#failure = undefined;
    try {
      const thread = await openThread({ ...this.options, follow: true }, this.log);
      // They stay listed, so this is tried again at the next opening.
      await this.#removeDeparted(thread).catch((error) =>
        this.log.error({ world: this.options.name, cause: messageOf(error) }, 'world failed'),
      );
      this.thread = thread;
    } catch (error) {
      if (error instanceof DrudgeError) this.#failure = error.toJSON();
      throw error;
    }
  }

  async stop(): Promise<void> {
    const { thread } = this;
    this.settings = { ...this.settings, title: this.description.title };
    this.thread = this.#failure = undefined;
    await thread?.close();
  }

  async open(): Promise<void> {
    await this.start();
    this.#remember({ closed: undefined, title: undefined });
  }

  async close(): Promise<void> {
    this.#remember({ closed: true, title: this.description.title });
    await this.stop();
  }

  /** Begins again from the rules. If they cannot make a world, the old one goes on. */
  async reset(): Promise<void> {
    await this.stop();
    try {
      await this.folder.withNewDatabase(() => this.start());
    } finally {
      await (this.settings.closed ? this.stop() : this.start());
    }
  }

  async #removeDeparted(thread: WorldThread): Promise<void> {
    const { departed } = this.folder.readSettings();
    if (!departed) return;
    await Promise.all(departed.map((account) => removePlayerFrom(thread, new FolderFiles(this.folder.path), account)));
    this.#remember({ departed: undefined });
  }

  #remember(changes: WorldSettings): void {
    this.settings = this.folder.changeSettings(changes);
  }
}
