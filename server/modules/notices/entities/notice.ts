import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { Account } from '#modules/identity';
import { StoredRow } from '#platform/database/stored-row.ts';
import type { Bilingual } from '#platform/text/locale.ts';

export const TOPICS = ['events', 'volunteering', 'groups', 'discussions', 'prayer', 'account'] as const;
export type Topic = (typeof TOPICS)[number];

/** A headline and a link. What it is about stays behind the link, where access is checked again. */
@Entity('notice')
@Index(['accountId', 'createdAt', 'id'])
export class Notice extends StoredRow {
  @ForeignKey(() => Account, { onDelete: 'CASCADE' })
  @Column('uuid')
  accountId!: string;

  @Column('text')
  topic!: Topic;

  @Column('jsonb')
  title!: Bilingual;

  @Column('text')
  path!: string;

  @Column('boolean', { default: false })
  isRead!: boolean;
}
