import { Column, Entity, Index } from 'typeorm';
import { ContentRow } from '#platform/database/publishing.ts';
import type { Translation } from '#platform/text/translation.ts';

@Entity('devotional')
@Index(['day', 'id'])
export class Devotional extends ContentRow {
  /** Guests see it from this day on, once it is published. */
  @Column('date')
  day!: string;

  @Column('jsonb')
  title!: Translation;

  @Column('jsonb')
  body!: Translation;

  @Column('text')
  passage!: string;

  @Column('text', { select: false, default: '' })
  searchText!: string;
}
