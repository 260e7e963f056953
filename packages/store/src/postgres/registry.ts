import { randomBytes } from 'node:crypto';
import { DrudgeError } from '@drudge/protocol';
import { type Kysely, type RawBuilder, type Selectable, sql, type UpdateObject } from 'kysely';
import type { WorldSettings } from '../world-settings.js';
import type { Installation } from './installation.js';
import type { RegistryTables } from './registry-schema.js';
import { dropSpares } from './spares.js';
import type { WorldLease } from './world-address.js';

export interface RegisteredWorld {
  readonly name: string;
  readonly schema: string;
  readonly settings: WorldSettings;
  /** What its owner last said of it. */
  readonly report: unknown;
  readonly owner: string | null;
  readonly fence: number;
}

/** No name is used twice, so a lease on a world that was deleted or replaced never holds again. */
export function newSchemaName(): string {
  return `drudge_${randomBytes(12).toString('hex')}`;
}

export function worldFromRow({ settings, report, ...row }: Selectable<RegistryTables['worlds']>): RegisteredWorld {
  return { ...row, settings: JSON.parse(settings), report: report === null ? undefined : JSON.parse(report) };
}

/** The list of worlds. Each change is one statement, so a server that is paused holds no lock on it. */
export class Registry {
  readonly #db: Kysely<RegistryTables>;

  /** Given a transaction or another pool, it works through that. */
  constructor(
    private readonly installation: Installation,
    db?: Kysely<unknown>,
  ) {
    this.#db = ((db ?? installation.tables()) as Kysely<RegistryTables>).withSchema('drudge');
  }

  async list(): Promise<RegisteredWorld[]> {
    return (await this.#db.selectFrom('worlds').selectAll().orderBy('name').execute()).map(worldFromRow);
  }

  async find(name: string): Promise<RegisteredWorld | undefined> {
    const row = await this.#db.selectFrom('worlds').selectAll().where('name', '=', name).executeTakeFirst();
    return row && worldFromRow(row);
  }

  async named(name: string): Promise<RegisteredWorld> {
    const world = await this.find(name);
    if (world) return world;
    throw new DrudgeError('not_found', `there is no world "${name}" in ${this.installation.place}`);
  }

  /** Undefined if the name is taken, in any case of letters. */
  async add(
    name: string,
    settings: WorldSettings,
    { schema = newSchemaName() }: { schema?: string } = {},
  ): Promise<RegisteredWorld | undefined> {
    const row = await this.#db
      .insertInto('worlds')
      .values({ name, schema, settings: JSON.stringify(settings), fence: 1 })
      .onConflict((conflict) => conflict.doNothing())
      .returningAll()
      .executeTakeFirst();
    return row && worldFromRow(row);
  }

  leaseOf({ schema, fence }: RegisteredWorld): WorldLease {
    return { url: this.installation.url, schema, fence };
  }

  /** Moves the fence, which ends the last owner's right to write. Undefined if it has moved since `world` was read. */
  assign(world: RegisteredWorld, owner: string | null): Promise<RegisteredWorld | undefined> {
    return this.#change(world, { owner, fence: world.fence + 1 });
  }

  /** Puts another schema in the world's place, and moves the fence. The old one is left for `dropSchema`. */
  async switchSchema(world: RegisteredWorld, schema: string, settings?: WorldSettings): Promise<RegisteredWorld> {
    const changes = { schema, report: null, settings: settings && JSON.stringify(settings), fence: world.fence + 1 };
    return (await this.#change(world, changes)) ?? lost(world);
  }

  /** Does nothing if the fence has moved. */
  async report(world: RegisteredWorld, report: unknown): Promise<void> {
    await this.#change(world, { report: JSON.stringify(report) });
  }

  /** Merges them into what is stored. One that is undefined is removed. */
  async changeSettings(name: string, changes: WorldSettings): Promise<void> {
    const json = JSON.stringify(changes, (_key, value) => value ?? null);
    await this.#setSettings(name, sql`jsonb_strip_nulls(settings::jsonb || ${json}::jsonb)`);
  }

  /** Adds an account to the setting `departed`, or with `isDeparted` false, takes it off. */
  async noteDeparted(name: string, account: string, isDeparted = true): Promise<void> {
    const others = sql`(coalesce(settings::jsonb -> 'departed', '[]') - ${account}::text)`;
    const list = sql`${others} || ${JSON.stringify(isDeparted ? [account] : [])}::jsonb`;
    await this.#setSettings(name, sql`jsonb_set(settings::jsonb, '{departed}', ${list})`);
  }

  async remove(world: RegisteredWorld): Promise<void> {
    const removal = this.#db.deleteFrom('worlds').where('schema', '=', world.schema).where('fence', '=', world.fence);
    if (!(await removal.returning('name').executeTakeFirst())) lost(world);
    await this.dropSchema(world.schema);
  }

  /** With its safety copies. */
  async dropSchema(schema: string): Promise<void> {
    await dropSpares(this.installation, [schema]);
    await this.#db.schema.dropSchema(schema).ifExists().cascade().execute();
  }

  async serverSecret(): Promise<string> {
    return (await this.#db.selectFrom('server_secret').select('secret').executeTakeFirstOrThrow()).secret;
  }

  async #setSettings(name: string, json: RawBuilder<unknown>): Promise<void> {
    const settings = sql<string>`(${json})::text`;
    await this.#db.updateTable('worlds').set({ settings }).where('name', '=', name).execute();
  }

  async #change(
    { schema, fence }: RegisteredWorld,
    changes: UpdateObject<RegistryTables, 'worlds'>,
  ): Promise<RegisteredWorld | undefined> {
    const update = this.#db.updateTable('worlds').set(changes).where('schema', '=', schema).where('fence', '=', fence);
    const row = await update.returningAll().executeTakeFirst();
    return row && worldFromRow(row);
  }
}

function lost({ name }: RegisteredWorld): never {
  throw new DrudgeError('conflict', `the world "${name}" changed owner meanwhile; try again`);
}
