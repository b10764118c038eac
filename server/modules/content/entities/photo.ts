import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { Image } from '#modules/media';
import { ContentRow } from '#platform/database/publishing.ts';
import type { Translation } from '#platform/text/translation.ts';

export const PHOTO_CATEGORIES = ['worship', 'fellowship', 'outreach', 'youth', 'celebration'] as const;
export type PhotoCategory = (typeof PHOTO_CATEGORIES)[number];

@Entity('photo')
@Index('photo_translation_gap_idx', { synchronize: false })
@Index('photo_sample_idx', ['id'], { where: 'is_sample' })
@Index(['createdAt', 'id'])
export class Photo extends ContentRow {
  @Index()
  @ForeignKey(() => Image)
  @Column('uuid')
  imageId!: string;

  @Column('jsonb')
  title!: Translation;

  @Column('jsonb')
  description!: Translation;

  @Column('text', { nullable: true })
  category!: PhotoCategory | null;

  @Column('date', { nullable: true })
  eventDate!: string | null;
}
