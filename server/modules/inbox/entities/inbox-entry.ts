import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { StoredRow } from '#platform/database/stored-row.ts';
import { InboxItem } from './inbox-item.ts';

export const ENTRY_KINDS = ['received', 'reply', 'automatic', 'note'] as const;
export type EntryKind = (typeof ENTRY_KINDS)[number];

/** One line of an item's thread. */
@Entity('inbox_entry')
export class InboxEntry extends StoredRow {
  /** Orders entries that were written in the same instant. */
  @Column({ type: 'integer', generated: 'increment' })
  position!: number;

  @Index()
  @ForeignKey(() => InboxItem, { onDelete: 'CASCADE' })
  @Column('uuid')
  itemId!: string;

  @Column('text')
  kind!: EntryKind;

  /** Null for a note. */
  @Column('text', { nullable: true })
  channel!: 'email' | 'text' | null;

  /** Where a message went, or the phone that a text came from. */
  @Index()
  @Column('text', { nullable: true })
  address!: string | null;

  @Column('text')
  body!: string;

  @Column('text', { nullable: true })
  authorName!: string | null;

  /** The outgoing message, which knows how delivery went. */
  @Column('uuid', { nullable: true })
  messageId!: string | null;
}
