import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { Audio, Image, StoredDocument } from '#modules/media';
import { ContentRow } from '#platform/database/publishing.ts';
import type { Translation } from '#platform/text/translation.ts';

@Entity('study_guide')
@Index(['day', 'id'])
export class StudyGuide extends ContentRow {
  @Column('jsonb')
  title!: Translation;

  @Column('jsonb')
  summary!: Translation;

  @Column('jsonb')
  notes!: Translation;

  /** The day of the study. It is in the archive from the next one. */
  @Column('date')
  day!: string;

  @Column('text')
  passage!: string;

  /** Everything that a search may match, in both languages and without accents. */
  @Column('text', { select: false, default: '' })
  searchText!: string;

  @Index()
  @ForeignKey(() => Image)
  @Column('uuid', { nullable: true })
  imageId!: string | null;

  @Index()
  @ForeignKey(() => StoredDocument)
  @Column('uuid', { nullable: true })
  englishHandoutId!: string | null;

  @Index()
  @ForeignKey(() => StoredDocument)
  @Column('uuid', { nullable: true })
  spanishHandoutId!: string | null;

  @Index()
  @ForeignKey(() => Audio)
  @Column('uuid', { nullable: true })
  audioId!: string | null;

  @Column('text', { nullable: true })
  videoUrl!: string | null;
}
