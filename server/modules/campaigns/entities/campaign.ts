import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { PeopleList, type Rules } from '#modules/lists';
import type { Channel } from '#modules/messaging';
import type { PersonStatus } from '#modules/people';
import type { Scope } from '#platform/access/actor.ts';
import { StoredRow } from '#platform/database/stored-row.ts';
import type { Translation } from '#platform/text/translation.ts';

/** Each part that is not empty narrows the audience to those who match one of its entries. */
export interface Audience {
  statuses: PersonStatus[];
  tags: string[];
}

export interface AddressedList {
  name: string;
  rules: Rules;
  /** What its rules need beside admin:people. */
  scopes: Scope[];
}

@Entity('campaign')
@Index(['createdAt', 'id'])
export class Campaign extends StoredRow {
  @Column('integer', { default: 1 })
  version!: number;

  @Column('text')
  channel!: Channel;

  /** Blank for a text. */
  @Column('jsonb')
  subject!: Translation;

  @Column('jsonb')
  body!: Translation;

  @Column('jsonb')
  audience!: Audience;

  /** Narrows the audience further. Until the campaign starts it follows the list, which cannot be deleted. */
  @Index()
  @ForeignKey(() => PeopleList, { onDelete: 'SET NULL' })
  @Column('uuid', { nullable: true })
  listId!: string | null;

  /** The list as it was at the start. These rules decide who may see the campaign from then on. */
  @Column('jsonb', { nullable: true })
  startedList!: AddressedList | null;

  /** It was due then, but its list named a deleted field, so it became a draft again. */
  @Column('timestamptz', { nullable: true })
  missedAt!: Date | null;

  /** Once `started`, its recipients are stored and its words are fixed. */
  @Column('text', { default: 'draft' })
  stage!: 'draft' | 'scheduled' | 'started' | 'cancelled';

  @Column('timestamptz', { nullable: true })
  sendAt!: Date | null;
}

export type Wording = Pick<Campaign, 'channel' | 'subject' | 'body'>;

export function hasStarted({ stage }: Campaign): boolean {
  return stage === 'started' || stage === 'cancelled';
}
