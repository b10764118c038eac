import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Translation } from '#platform/text/translation.ts';

/** The church's own wording for one text of the catalogue. A text that it never edited has no row. */
@Entity('page_text')
export class PageText {
  /** The catalogue's key. */
  @PrimaryColumn('text')
  id!: string;

  @Column('integer', { default: 1 })
  version!: number;

  /** Null leaves the starting wording. */
  @Column('jsonb', { nullable: true })
  text!: Translation | null;

  /** Takes the place of `text` from `publishAt` on, and never without one. */
  @Column('jsonb', { nullable: true })
  draft!: Translation | null;

  @Column('timestamptz', { nullable: true })
  publishAt!: Date | null;
}
