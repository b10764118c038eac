import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { Sermon } from '#modules/sermons';
import { StoredRow } from '#platform/database/stored-row.ts';
import type { SpokenLanguage } from '#platform/text/locale.ts';
import type { Translation } from '#platform/text/translation.ts';

@Entity('live_stream')
@Index(['startsAt', 'id'])
export class LiveStream extends StoredRow {
  @Column('integer', { default: 1 })
  version!: number;

  @Column('jsonb')
  title!: Translation;

  @Column('text', { nullable: true })
  speaker!: string | null;

  @Column('text')
  spokenLanguage!: SpokenLanguage;

  @Column('text')
  videoUrl!: string;

  @Column('timestamptz')
  startsAt!: Date;

  /** Until someone ends it, the time at which a forgotten stream ends by itself. */
  @Column('timestamptz')
  endsAt!: Date;

  @Index()
  @ForeignKey(() => Sermon, { onDelete: 'SET NULL' })
  @Column('uuid', { nullable: true })
  sermonId!: string | null;
}
