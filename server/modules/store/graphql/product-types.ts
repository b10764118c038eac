import { Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import { EditableContent, PublishingInput } from '#platform/graphql/publishing.ts';
import { Cents } from '#platform/graphql/scalars.ts';
import { TranslatedField, TranslationInput, TranslationType } from '#platform/graphql/translated.ts';
import type { Translation } from '#platform/text/translation.ts';

@ObjectType()
abstract class VariantFacts {
  @Field(() => ID, { description: 'Identifies the variant in a cart.' })
  id!: string;

  @Field(() => Cents, { description: 'The price of one, before tax.' })
  priceCents!: number;

  @Field(() => Int, { nullable: true, description: 'How many can still be sold; null when they are not counted.' })
  stock!: number | null;
}

@ObjectType('ProductVariant', { description: 'One size, colour or edition of a product.' })
export class ProductVariantType extends VariantFacts {
  @TranslatedField('Such as "Medium"; it may be empty when the product has only one.')
  name!: Translation;
}

@ObjectType('AdminProductVariant', { description: 'A variant, as staff see it.' })
export class AdminProductVariantType extends VariantFacts {
  @Field(() => TranslationType, { description: 'Such as "Medium".' })
  name!: Translation;
}

@ObjectType('Product', { description: 'Something that the store sells.' })
export class ProductType {
  @Field(() => ID, { description: 'Identifies the product.' })
  id!: string;

  @TranslatedField('What it is called.')
  name!: Translation;

  @TranslatedField('More about it, as plain text; it may be empty.')
  description!: Translation;

  @Field(() => Boolean, { description: 'Whether it came with the site as a sample.' })
  isSample!: boolean;
}

@ObjectType('AdminProduct', { description: 'A product, as staff see it.' })
export class AdminProductType extends EditableContent {
  @Field(() => TranslationType, { description: 'What it is called.' })
  name!: Translation;

  @Field(() => TranslationType, { description: 'More about it.' })
  description!: Translation;

  @Field(() => Boolean, { description: 'Whether sales tax is added to it.' })
  isTaxable!: boolean;

  @Field(() => Boolean, { description: 'Whether it came with the site as a sample.' })
  isSample!: boolean;
}

@InputType({ description: 'One variant of a product.' })
class ProductVariantInput {
  @Field(() => ID, { nullable: true, description: 'Omit it for a new variant.' })
  id?: string | null;

  @Field(() => TranslationInput, { nullable: true, description: 'Needed when the product has several.' })
  name?: TranslationInput | null;

  @Field(() => Cents, { nullable: true, description: 'The price of one, up to $10,000. It is needed.' })
  priceCents?: number | null;

  @Field(() => Int, { nullable: true, description: 'How many can be sold. Omitted is unchanged; null is not counted.' })
  stock?: number | null;

  @Field(() => Int, {
    nullable: true,
    description: 'The stock that the editor saw. With it only the difference is applied, so no sale is forgotten.',
  })
  stockSeen?: number | null;
}

@InputType({ description: "A product's details. Omitted means unchanged." })
export class ProductInput {
  @Field(() => TranslationInput, { nullable: true, description: 'What it is called.' })
  name?: TranslationInput | null;

  @Field(() => TranslationInput, { nullable: true, description: 'More about it.' })
  description?: TranslationInput | null;

  @Field(() => Boolean, { nullable: true, description: 'Whether sales tax is added. It is at first.' })
  isTaxable?: boolean | null;

  @Field(() => [ID], { nullable: true, description: 'Up to 6 from `productImageUpload`, the main one first.' })
  pictureIds?: string[] | null;

  @Field(() => [ProductVariantInput], {
    nullable: true,
    description: 'From 1 to 40, in order. Any left out is deleted.',
  })
  variants?: ProductVariantInput[] | null;

  @Field(() => PublishingInput, { nullable: true, description: 'Omitted, a new product is published at once.' })
  publishing?: PublishingInput | null;
}
