import { eachReference, holdsReferences, type ValueSpec } from '@drudge/classes';
import type { Change } from '@drudge/kernel';
import { type Json, type JsonObject, putKey } from '@drudge/protocol';
import { asId, type Connection, param } from '../connection.js';
import type { Dialect } from '../dialect.js';
import { type ObjectRow, ObjectRows, RemoteObjectRows } from './object-rows.js';
import type { Shape } from './rule-versions.js';
import { db } from './schema.js';

export interface StoredObject {
  readonly type: string;
  readonly values: JsonObject;
  /** The length of its JSON, near enough. */
  readonly size: number;
}

/** The objects table, and the changes that the journal has and the table does not have yet. */
export class ObjectTable {
  readonly #waiting = new Map<number, Change[]>();
  /** The attributes that those change, and the types of the objects that they make or destroy. */
  readonly #waitingNames = new Set<string>();
  waitingCount = 0;
  #referring = new Map<string, [string, ValueSpec][]>();
  readonly #rows: ObjectRows;
  readonly #dialect: Dialect;
  readonly #sql;

  constructor(connection: Connection) {
    const { dialect } = connection;
    this.#dialect = dialect;
    this.#rows = dialect.isRemote
      ? new RemoteObjectRows(connection, (row) => this.#targetsOf(objectOf(row)))
      : new ObjectRows(connection);
    this.#sql = {
      ofType: connection
        .prepare<[string], number>(db.selectFrom('objects').select('id').where('type', '=', param).orderBy('id'))
        .pluck(),
      unlinkAll: connection.prepare<[unknown]>(db.deleteFrom('refs').where(dialect.among('holder', param))),
      forget: connection.prepare<[unknown]>(db.deleteFrom('kept').where(dialect.among('object', param))),
      referrers: connection
        .prepare<[number], number>(db.selectFrom('refs').select('holder').where('target', '=', param).orderBy('holder'))
        .pluck(),
      link: connection.prepare<[number, number]>(db.insertInto('refs').values({ target: param, holder: param })),
      unlink: connection.prepare<[number, number]>(
        db.deleteFrom('refs').where('target', '=', param).where('holder', '=', param),
      ),
    };
  }

  /** Says that if one of these is read, the others probably will be. Gives them back. */
  expect<Ids extends readonly number[]>(ids: Ids): Ids {
    this.#rows.expect(ids);
    return ids;
  }

  useShape(shape: Shape): void {
    const referring = ({ attributes }: Shape[string]): [string, ValueSpec][] =>
      Object.entries(attributes).flatMap(([key, { spec }]) => (holdsReferences(spec) ? [[key, spec]] : []));
    this.#referring = new Map(Object.entries(shape).map(([type, attributes]) => [type, referring(attributes)]));
  }

  add(changes: readonly Change[]): void {
    for (const change of changes) {
      if (!this.#waiting.get(change[1])?.push(change)) this.#waiting.set(change[1], [change]);
      this.#waitingNames.add(change[2]);
    }
    this.waitingCount += changes.length;
  }

  isWaitingOn(types: readonly string[], attributes: readonly string[]): boolean {
    return [...types, ...attributes].some((name) => this.#waitingNames.has(name));
  }

  read(id: number): StoredObject | undefined {
    const changes = this.#waiting.get(id);
    return changes ? applyChanges(this.#row(id), structuredClone(changes)) : this.#row(id);
  }

  /** As of the last `catchUp`. */
  referrers(id: number): number[] {
    return this.expect(this.#sql.referrers.all(asId(id)));
  }

  /** As of the last `catchUp`. */
  ofType(type: string): number[] {
    return this.expect(this.#sql.ofType.all(type));
  }

  /** As of the last `catchUp`. */
  typeOf(id: number): string | undefined {
    return this.#rows.typeOf(id);
  }

  /** For a change of rules, which goes round the journal. Follow it with `relink` if references may differ. */
  replace(id: number, type: string, values: JsonObject): void {
    this.#rows.put(id, type, JSON.stringify(values));
  }

  relink(holders: readonly number[]): void {
    if (holders.length > 0) this.#sql.unlinkAll.run(this.#dialect.list(this.expect(holders)));
    for (const id of holders) for (const target of this.#targetsOf(this.#row(id))) this.#sql.link.run(target, id);
  }

  /** Writes each changed object once, however often it changed. */
  catchUp(): void {
    const gone: number[] = [];
    const unlinked: [target: number, holder: number][] = [];
    this.expect([...this.#waiting.keys()]);
    for (const [id, changes] of this.#waiting) {
      const before = changes[0]?.[0] === 'create' ? undefined : this.#row(id);
      const referring = before && this.#referring.get(before.type);
      const refsMayDiffer =
        !referring || changes.some(([op, , name]) => op === 'destroy' || referring.some(([key]) => key === name));
      const oldTargets = refsMayDiffer ? this.#targetsOf(before) : undefined;
      const after = applyChanges(before, changes);
      if (!after) gone.push(id);
      else this.#rows[before ? 'update' : 'put'](id, after.type, JSON.stringify(after.values));
      if (!oldTargets) continue;
      for (const target of this.#targetsOf(after)) if (!oldTargets.delete(target)) this.#sql.link.run(target, id);
      for (const target of oldTargets) unlinked.push([target, id]);
    }
    // These come last, so that the inserts above can be sent as one.
    for (const [target, holder] of unlinked) this.#sql.unlink.run(target, holder);
    if (gone.length > 0) {
      this.#rows.remove(gone);
      this.#sql.forget.run(this.#dialect.list(gone));
    }
    this.#waiting.clear();
    this.#waitingNames.clear();
    this.waitingCount = 0;
  }

  #row(id: number): StoredObject | undefined {
    const row = this.#rows.read(id);
    return row && objectOf(row);
  }

  #targetsOf(object: StoredObject | undefined): Set<number> {
    const targets = new Set<number>();
    if (!object) return targets;
    for (const [key, spec] of this.#referring.get(object.type) ?? []) {
      if (Object.hasOwn(object.values, key)) eachReference(spec, object.values[key] as Json, (id) => targets.add(id));
    }
    return targets;
  }
}

function objectOf([type, data]: ObjectRow): StoredObject {
  return { type, values: JSON.parse(data), size: data.length };
}

/** Alters `object`, and takes over the values in `changes`. */
function applyChanges(object: StoredObject | undefined, changes: readonly Change[]): StoredObject | undefined {
  let current = object;
  for (const change of changes) {
    if (change[0] === 'destroy') return undefined;
    if (change[0] === 'create') {
      current = { type: change[2], values: change[3], size: 0 };
      continue;
    }
    const { values } = current as StoredObject;
    if (change[0] === 'set') values[change[2]] = change[3];
    else if (change[0] === 'unset') delete values[change[2]];
    else if (change[0] === 'append') (values[change[2]] as Json[]).push(change[3]);
    else if (change[0] === 'remove') (values[change[2]] as Json[]).splice(change[3], 1);
    else if (change[0] === 'put') putKey(values[change[2]] as JsonObject, change[3], change[4]);
    else delete (values[change[2]] as JsonObject)[change[3]];
  }
  return current;
}
