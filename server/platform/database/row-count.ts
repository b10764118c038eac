import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';
import type { Context } from '#platform/context.ts';

/** Written by a trigger. Rows added at the same moment may leave several counts for one table, so take their sum. */
@Entity('row_count')
export class RowCount {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  @Column('text')
  tableName!: string;

  @Column('integer')
  rows!: number;
}

/** The exact size of a table that grows without end, without reading it. */
export async function rowCount({ db }: Context, tableName: 'gift' | 'audit_entry'): Promise<number> {
  return (await db.sum(RowCount, 'rows', { tableName })) ?? 0;
}
