import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { Account } from '#modules/identity';
import { ContentRow } from '#platform/database/publishing.ts';
import type { Translation } from '#platform/text/translation.ts';

@Entity('volunteer_opportunity')
export class Opportunity extends ContentRow {
  @Column('jsonb')
  title!: Translation;

  @Column('jsonb')
  description!: Translation;

  @Column('jsonb')
  location!: Translation;

  /** Any member can coordinate. It opens this roster to them, and nothing else. */
  @Index()
  @ForeignKey(() => Account, { onDelete: 'SET NULL' })
  @Column('uuid', { nullable: true })
  coordinatorId!: string | null;
}
