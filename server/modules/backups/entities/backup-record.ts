import { Column, Entity } from 'typeorm';
import { StoredRow } from '#platform/database/stored-row.ts';

/** `file` was written by the command to a place of the operator's choosing; the site keeps and prunes the others. */
export type Reason = 'nightly' | 'manual' | 'upgrade' | 'restore' | 'file';

/** Written before an upgrade's migrations too, so a new column needs a default. */
@Entity('backup_record')
export class BackupRecord extends StoredRow {
  @Column('text')
  reason!: Reason;

  @Column('text')
  name!: string;

  @Column('float8')
  bytes!: number;
}
