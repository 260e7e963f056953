import type { ValueSpec } from '@drudge/classes';
import type { Json } from '@drudge/protocol';
import { sql } from 'kysely';
import { type Connection, param } from '../connection.js';
import { db } from './schema.js';

export interface StoredAttribute {
  readonly spec: ValueSpec;
  readonly initial: Json;
  readonly shared: boolean;
  readonly was?: string;
  /** The code of its `migrate`, which has been run or had nothing to run on. */
  readonly migrate?: string;
}

export interface StoredType {
  readonly lineage: readonly string[];
  readonly was?: string;
  readonly attributes: Readonly<Record<string, StoredAttribute>>;
}

/** For each type, what its objects store. */
export type Shape = Readonly<Record<string, StoredType>>;

export interface StoredRules {
  readonly version: number;
  /** The files, as the ruleset's reader gave them. */
  readonly units: string;
  readonly shape: Shape;
  /** What was made for the ruleset's `<objects>`. */
  readonly declared: Json;
}

type Row = Record<'units' | 'shape' | 'declared', string> & { version: number };

function mapAttributes<From, To>(
  types: Readonly<Record<string, { readonly attributes: Readonly<Record<string, From>> }>>,
  change: (attribute: From) => To,
): object {
  const changed = (attributes: Readonly<Record<string, From>>): object =>
    Object.fromEntries(Object.entries(attributes).map(([key, attribute]) => [key, change(attribute)]));
  return Object.fromEntries(
    Object.entries(types).map(([key, type]) => [key, { ...type, attributes: changed(type.attributes) }]),
  );
}

/** An attribute that many types inherit is written once, and they give its place in the list. */
export function writeShape(shape: Shape): string {
  const places = new Map<StoredAttribute, number>();
  const types = mapAttributes(
    shape,
    (attribute) => places.get(attribute) ?? places.set(attribute, places.size).size - 1,
  );
  return JSON.stringify({ types, attributes: [...places.keys()] });
}

function readShape(text: string): Shape {
  const { types, attributes } = JSON.parse(text);
  return mapAttributes(types, (place: number) => attributes[place]) as Shape;
}

/** Each version of the rules that the journal still speaks of. The last is the one that runs. */
export class RuleVersions {
  readonly #sql;

  constructor(connection: Connection) {
    const bytes = sql<number>`octet_length(units) + octet_length(shape) + octet_length(declared)`.as('bytes');
    const oldestUsed = db.selectFrom('journal').select('rules').orderBy('seq').limit(sql.lit(1));
    this.#sql = {
      upTo: connection.prepare<[number], Row>(
        db.selectFrom('rules').selectAll().where('version', '<=', param).orderBy('version', 'desc').limit(sql.lit(1)),
      ),
      add: connection.prepare<[number, string, string, string]>(
        db.insertInto('rules').values({ version: param, units: param, shape: param, declared: param }),
      ),
      declare: connection.prepare<[string, number]>(
        db.updateTable('rules').set({ declared: param }).where('version', '=', param),
      ),
      bytes: connection
        .prepare<[number], number>(db.selectFrom('rules').select(bytes).where('version', '=', param))
        .pluck(),
      dropUnused: connection
        .prepare<[], number>(db.deleteFrom('rules').where('version', '<', oldestUsed).returning(bytes))
        .pluck(),
    };
  }

  /** That version; or with none given, the latest. */
  read(version: number = Number.MAX_SAFE_INTEGER): StoredRules | undefined {
    const row = this.#sql.upTo.get(version);
    return row && { ...row, shape: readShape(row.shape), declared: JSON.parse(row.declared) };
  }

  add({ version, units, shape, declared }: StoredRules): void {
    this.#sql.add.run(version, units, writeShape(shape), JSON.stringify(declared));
  }

  setDeclared(version: number, declared: Json): void {
    this.#sql.declare.run(JSON.stringify(declared), version);
  }

  bytesOf(version: number): number {
    return this.#sql.bytes.get(version) ?? 0;
  }

  /** Returns the bytes freed. */
  dropUnused(): number {
    return this.#sql.dropUnused.all().reduce((sum, bytes) => sum + bytes, 0);
  }
}
