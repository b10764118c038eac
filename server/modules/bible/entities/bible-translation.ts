import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Language } from '#platform/text/locale.ts';

@Entity('bible_translation')
export class BibleTranslation {
  @PrimaryColumn('text')
  code!: string;

  @Column('text')
  name!: string;

  @Column('text')
  language!: Language;

  /** The copyright notice of an uploaded module; empty for the public-domain translations. */
  @Column('text')
  credit!: string;

  @Column('integer')
  verseCount!: number;
}
