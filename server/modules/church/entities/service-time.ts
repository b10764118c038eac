import { Column, Entity } from 'typeorm';
import { StoredRow } from '#platform/database/stored-row.ts';
import type { Translation } from '#platform/text/translation.ts';

@Entity('service_time')
export class ServiceTime extends StoredRow {
  @Column('jsonb')
  name!: Translation;

  /** 0 is Sunday. */
  @Column('smallint')
  weekday!: number;

  /** HH:MM on the church's wall clock. */
  @Column('text')
  time!: string;

  @Column('boolean')
  isMain!: boolean;
}
