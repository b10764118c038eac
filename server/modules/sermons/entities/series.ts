import { Column, Entity } from 'typeorm';
import { StoredRow } from '#platform/database/stored-row.ts';
import type { Translation } from '#platform/text/translation.ts';

@Entity('sermon_series')
export class Series extends StoredRow {
  @Column('integer', { default: 1 })
  version!: number;

  @Column('boolean', { default: false })
  isSample!: boolean;

  @Column('jsonb')
  title!: Translation;

  @Column('jsonb')
  description!: Translation;
}
