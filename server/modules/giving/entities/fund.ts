import { Column, Entity } from 'typeorm';
import { StoredRow } from '#platform/database/stored-row.ts';
import type { Translation } from '#platform/text/translation.ts';

/** `open`: offered to donors. `office`: only the treasurer records gifts to it. `closed`: kept for its history. */
export const FUND_STATUSES = ['open', 'office', 'closed'] as const;
export type FundStatus = (typeof FUND_STATUSES)[number];

/** Never deleted, since the ledger, pledges and recurring gifts name it. */
@Entity('fund')
export class Fund extends StoredRow {
  @Column('integer', { default: 1 })
  version!: number;

  @Column('integer')
  position!: number;

  @Column('jsonb')
  name!: Translation;

  @Column('jsonb')
  description!: Translation;

  @Column('text', { default: 'open' })
  status!: FundStatus;
}
