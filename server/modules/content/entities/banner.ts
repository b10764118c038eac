import { Column, Entity } from 'typeorm';
import { ContentRow } from '#platform/database/publishing.ts';
import type { Translation } from '#platform/text/translation.ts';

/** A notice above every public page, from its first day through its last in the church's time zone. */
@Entity('banner')
export class Banner extends ContentRow {
  @Column('jsonb')
  message!: Translation;

  @Column('text', { nullable: true })
  link!: string | null;

  @Column('date')
  firstDay!: string;

  @Column('date')
  lastDay!: string;
}
