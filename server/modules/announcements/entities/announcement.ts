import { Column, Entity } from 'typeorm';
import { ContentRow } from '#platform/database/publishing.ts';
import type { Translation } from '#platform/text/translation.ts';

/** News on the community's page, from its publication through its last day in the church's time zone. */
@Entity('announcement')
export class Announcement extends ContentRow {
  @Column('jsonb')
  title!: Translation;

  /** With the simple formatting of `formattedHtml`. */
  @Column('jsonb')
  body!: Translation;

  @Column('date', { nullable: true })
  lastDay!: string | null;

  @Column('boolean', { default: false })
  isPinned!: boolean;

  @Column('boolean', { default: false })
  isForMembers!: boolean;
}
