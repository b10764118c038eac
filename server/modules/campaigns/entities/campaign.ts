import { Column, Entity, Index } from 'typeorm';
import type { Channel } from '#modules/messaging';
import type { PersonStatus } from '#modules/people';
import { StoredRow } from '#platform/database/stored-row.ts';
import type { Translation } from '#platform/text/translation.ts';

/** Each list that is not empty narrows the audience to those who match one of its entries. */
export interface Audience {
  statuses: PersonStatus[];
  tags: string[];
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
