import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { BibleTranslation } from './bible-translation.ts';

@Entity('bible_verse')
export class BibleVerse {
  @ForeignKey(() => BibleTranslation, { onDelete: 'CASCADE' })
  @PrimaryColumn('text')
  translation!: string;

  /** A VerseKey, in the translation's own numbering. */
  @PrimaryColumn('integer')
  key!: number;

  @Column('text')
  text!: string;

  @Column('text')
  heading!: string;

  /** The text as a search sees it, with a space before and after each word. */
  @Column('text', { select: false })
  words?: string;
}
