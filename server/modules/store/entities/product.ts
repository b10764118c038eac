import { Check, Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { Image } from '#modules/media';
import { ContentRow } from '#platform/database/publishing.ts';
import { StoredRow } from '#platform/database/stored-row.ts';
import type { Translation } from '#platform/text/translation.ts';

@Entity('product')
@Index(['createdAt', 'id'])
export class Product extends ContentRow {
  @Column('jsonb')
  name!: Translation;

  @Column('jsonb')
  description!: Translation;

  @Column('boolean', { default: true })
  isTaxable!: boolean;
}

@Entity('product_picture')
export class ProductPicture {
  @ForeignKey(() => Product, { onDelete: 'CASCADE' })
  @PrimaryColumn('uuid')
  productId!: string;

  @PrimaryColumn('integer')
  position!: number;

  @Index()
  @ForeignKey(() => Image)
  @Column('uuid')
  imageId!: string;
}

/** What is really bought. A product without options has one, with no name. */
@Entity('product_variant')
@Check('product_variant_is_not_oversold', 'stock >= 0')
export class ProductVariant extends StoredRow {
  @Index()
  @ForeignKey(() => Product, { onDelete: 'CASCADE' })
  @Column('uuid')
  productId!: string;

  @Column('integer')
  position!: number;

  @Column('jsonb')
  name!: Translation;

  @Column('integer')
  priceCents!: number;

  /** How many can still be sold: what orders hold is already taken off. Null when it is not counted. */
  @Column('integer', { nullable: true })
  stock!: number | null;
}
