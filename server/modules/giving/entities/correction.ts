import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { StoredRow } from '#platform/database/stored-row.ts';
import { Gift } from './gift.ts';

export const CORRECTION_CAUSES = [
  'returned',
  'refund',
  'mistake',
  'dispute',
  'disputeWon',
  'refundFailed',
  'reinstated',
  'wrongFund',
  'importUndone',
] as const;
export type CorrectionCause = (typeof CORRECTION_CAUSES)[number];

/** The key of the correction with which an import's undo takes back a whole gift. */
export const undoKey = (giftId: string): string => `undone:${giftId}`;

/** Why lines were added to a gift after it was recorded. */
@Entity('gift_correction')
export class Correction extends StoredRow {
  /** Orders corrections that were made in the same instant. */
  @Column({ type: 'integer', generated: 'increment' })
  position!: number;

  @Column('text', { unique: true })
  key!: string;

  @Index()
  @ForeignKey(() => Gift)
  @Column('uuid')
  giftId!: string;

  @Column('text')
  cause!: CorrectionCause;

  @Column('text', { nullable: true })
  reason!: string | null;

  /** Null when a payment event made it. */
  @Column('text', { nullable: true })
  authorName!: string | null;
}
