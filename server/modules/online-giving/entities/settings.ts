import { Column, Entity } from 'typeorm';
import { StoredRow } from '#platform/database/stored-row.ts';
import type { FeeRate } from '#platform/money/fee-cover.ts';
import type { Translation } from '#platform/text/translation.ts';

export const SETTINGS_ID = '00000000-0000-4000-8000-000000000230';

/** One row. */
@Entity('giving_settings')
export class GivingSettings extends StoredRow {
  @Column('integer', { default: 1 })
  version!: number;

  @Column('jsonb')
  cardFee!: FeeRate;

  @Column('jsonb')
  bankFee!: FeeRate;

  /** Off until the treasurer has switched ACH on at Stripe. */
  @Column('boolean', { default: false })
  offersBank!: boolean;

  @Column('jsonb')
  inPerson!: Translation;

  @Column('jsonb')
  byMail!: Translation;

  @Column('jsonb')
  otherWays!: Translation;
}
