import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { Gift, type FundShare } from '#modules/giving';
import { Payment } from '#modules/payments';
import { StoredRow } from '#platform/database/stored-row.ts';
import { OnlineGift } from './online-gift.ts';

/** One payment of an online gift, with what has been recorded in the ledger and sent to the donor so far. */
@Entity('online_charge')
@Index(['createdAt', 'id'])
export class Charge extends StoredRow {
  @ForeignKey(() => Payment)
  @Column('uuid', { unique: true })
  paymentId!: string;

  @Index()
  @ForeignKey(() => OnlineGift)
  @Column('uuid')
  onlineGiftId!: string;

  /** The donor's split when the charge began, which a later change leaves alone. */
  @Column('jsonb')
  shares!: FundShare[];

  @ForeignKey(() => Gift)
  @Column('uuid', { nullable: true })
  giftId!: string | null;

  @Column('integer', { default: 0 })
  refundedCents!: number;

  @Column('integer', { default: 0 })
  disputedCents!: number;

  @Column('boolean', { default: false })
  isFailureTold!: boolean;
}
