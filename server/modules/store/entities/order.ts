import { Check, ChildEntity, Column, ForeignKey, Index } from 'typeorm';
import { Order, OrderLine } from '#modules/orders';
import { ProductVariant } from './product.ts';

export const DELIVERIES = ['pickup', 'shipping'] as const;
export type OrderDelivery = (typeof DELIVERIES)[number];

export interface ShippingAddress {
  street: string;
  city: string;
  region: string;
  postalCode: string;
}

@ChildEntity('store')
@Check('store_order_adds_up', 'total_cents = subtotal_cents + shipping_cents + tax_cents')
export class StoreOrder extends Order {
  @Column('text')
  delivery!: OrderDelivery;

  @Column('jsonb', { nullable: true })
  address!: ShippingAddress | null;

  @Column('text', { nullable: true })
  tracking!: string | null;

  @Column('integer')
  subtotalCents!: number;

  @Column('integer')
  shippingCents!: number;

  @Column('integer')
  taxRate!: number;

  @Column('integer')
  taxCents!: number;
}

@ChildEntity('store')
@Check('store_order_line_restock_fits', 'restocked BETWEEN 0 AND quantity')
export class StoreLine extends OrderLine {
  @Index()
  @ForeignKey(() => ProductVariant, { onDelete: 'SET NULL' })
  @Column('uuid', { nullable: true })
  variantId!: string | null;

  /** Its share of the order's tax. */
  @Column('integer')
  taxCents!: number;

  /** How many were put back in stock with a refund. */
  @Column('integer', { default: 0 })
  restocked!: number;
}
