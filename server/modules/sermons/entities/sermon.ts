import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { Audio, Image } from '#modules/media';
import { ContentRow } from '#platform/database/publishing.ts';
import type { SpokenLanguage } from '#platform/text/locale.ts';
import type { Translation } from '#platform/text/translation.ts';
import { Series } from './series.ts';

/** `both` is a service with an interpreter. */
@Entity('sermon')
@Index(['day', 'id'])
@Index('sermon_words_idx', { synchronize: false })
export class Sermon extends ContentRow {
  /** Its address, which stays as it is when the title or day changes, so that links keep working. */
  @Column('text', { unique: true })
  slug!: string;

  @Column('jsonb')
  title!: Translation;

  @Column('jsonb')
  summary!: Translation;

  @Column('jsonb')
  notes!: Translation;

  @Column('date')
  day!: string;

  @Column('text', { nullable: true })
  speaker!: string | null;

  @Column('text')
  spokenLanguage!: SpokenLanguage;

  /** In OSIS form. */
  @Column('text', { nullable: true })
  passage!: string | null;

  @Index()
  @ForeignKey(() => Series, { onDelete: 'SET NULL' })
  @Column('uuid', { nullable: true })
  seriesId!: string | null;

  @Column('text', { nullable: true })
  videoUrl!: string | null;

  @Index()
  @ForeignKey(() => Audio)
  @Column('uuid', { nullable: true })
  audioId!: string | null;

  @Index()
  @ForeignKey(() => Image)
  @Column('uuid', { nullable: true })
  imageId!: string | null;

  /** The books and chapters that the passage touches, such as `John` and `John.3`. Written by `indexSermon`. */
  @Column('text', { array: true, select: false, default: '{}' })
  places?: string[];

  /** Written by `indexSermon`. */
  @Column('tsvector', { select: false, default: '' })
  words?: string;
}
