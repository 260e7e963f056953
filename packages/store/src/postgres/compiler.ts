import { type DataTypeNode, PostgresQueryCompiler } from 'kysely';

/** SQLite's integers have 64 bits and its text is ordered by bytes, so a table means the same in both. */
const COLUMN_TYPES: Readonly<Record<string, string>> = { integer: 'bigint', text: 'text collate "C"' };

export class PostgresCompiler extends PostgresQueryCompiler {
  protected override visitDataType({ dataType }: DataTypeNode): void {
    this.append(COLUMN_TYPES[dataType] ?? dataType);
  }
}
