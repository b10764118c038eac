import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { Message } from '#modules/messaging';
import { Person } from '#modules/people';
import { StoredRow } from '#platform/database/stored-row.ts';
import type { Language } from '#platform/text/locale.ts';
import type { SkipReason } from '../skip-reasons.ts';
import { Campaign } from './campaign.ts';

/** One person of the audience, as things stood when the campaign started. */
@Entity('campaign_recipient')
export class CampaignRecipient extends StoredRow {
  @Index()
  @ForeignKey(() => Campaign, { onDelete: 'CASCADE' })
  @Column('uuid')
  campaignId!: string;

  /** Null once they have been erased; the row stays for the totals. */
  @Index()
  @ForeignKey(() => Person, { onDelete: 'SET NULL' })
  @Column('uuid', { nullable: true })
  personId!: string | null;

  @Column('text')
  language!: Language;

  @Column('text', { nullable: true })
  skipReason!: SkipReason | null;

  /** Their copy, or with `sharesAddress` the one that they share. */
  @Index()
  @ForeignKey(() => Message)
  @Column('uuid', { nullable: true })
  messageId!: string | null;
}
