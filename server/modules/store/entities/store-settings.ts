import { Check, Column, Entity, PrimaryColumn } from 'typeorm';
import type { Translation } from '#platform/text/translation.ts';

export const SETTINGS_ID = 'store';

/** There is exactly one row. */
@Entity('store_settings')
@Check('store_settings_is_single', `id = '${SETTINGS_ID}'`)
export class StoreSettings {
  @PrimaryColumn('text')
  id!: string;

  @Column('integer', { default: 1 })
  version!: number;

  /** In thousandths of a percent: 7.25% is 7250. */
  @Column('integer')
  taxRate!: number;

  /** Null when the store does not ship. */
  @Column('integer', { nullable: true })
  shippingCents!: number | null;

  @Column('boolean')
  isShippingTaxed!: boolean;

  @Column('boolean')
  allowsPayingAtPickup!: boolean;

  /** How long an unpaid pickup order keeps its items. */
  @Column('integer')
  pickupDays!: number;

  @Column('jsonb')
  pickupInstructions!: Translation;
}
