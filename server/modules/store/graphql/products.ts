import {
  Arg,
  Args,
  Ctx,
  Field,
  FieldResolver,
  ID,
  Int,
  Mutation,
  ObjectType,
  Query,
  Resolver,
  Root,
} from 'type-graphql';
import { ImagePayload, ImageType, uploadImage, PICTURE_FILE, type FileUpload } from '#modules/media';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { Public, SameForEveryGuest, Scoped } from '#platform/graphql/access-directives.ts';
import { connectionOf, SearchArgs } from '#platform/graphql/connection.ts';
import { Rows } from '#platform/graphql/cost.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { VersionArg } from '#platform/graphql/publishing.ts';
import { FileArg } from '#platform/graphql/file-arg.ts';
import { createProduct, deleteProduct, updateProduct } from '../actions/products.ts';
import type { Product, ProductVariant } from '../entities/product.ts';
import { loadSetAside } from '../queries/orders.ts';
import {
  findProduct,
  findPublishedProduct,
  listAllProducts,
  listPublishedProducts,
  loadPictures,
  loadVariants,
} from '../queries/products.ts';
import {
  AdminProductType,
  AdminProductVariantType,
  ProductInput,
  ProductType,
  ProductVariantType,
} from './product-types.ts';

const ProductConnection = connectionOf('Product', ProductType);
const AdminProductConnection = connectionOf('AdminProduct', AdminProductType);

@ObjectType({ description: 'The outcome of adding or changing a product.' })
class ProductPayload extends Payload {
  @Field(() => AdminProductType, { nullable: true, description: 'The product as it now stands.' })
  product?: AdminProductType;
}

@Resolver(() => ProductType)
export class ProductResolver {
  @Public()
  @SameForEveryGuest()
  @Query(() => ProductConnection, { description: 'What the store sells, newest first.' })
  products(@Ctx() ctx: Context, @Args(() => SearchArgs) args: SearchArgs): Promise<Page<ProductType>> {
    return listPublishedProducts(ctx, args);
  }

  @Public()
  @SameForEveryGuest()
  @Query(() => ProductType, { nullable: true, description: 'One published product.' })
  product(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<ProductType | null> {
    return findPublishedProduct(ctx, id);
  }

  @Rows(6)
  @FieldResolver(() => [ImageType], { description: 'Its pictures, the main one first.' })
  pictures(@Ctx() ctx: Context, @Root() { id }: Product): Promise<ImageType[]> {
    return loadPictures(ctx, id);
  }

  @Rows(10)
  @FieldResolver(() => [ProductVariantType], { description: 'What can be put in a cart. There is at least one.' })
  variants(@Ctx() ctx: Context, @Root() { id }: Product): Promise<ProductVariantType[]> {
    return loadVariants(ctx, id);
  }
}

@Resolver(() => AdminProductVariantType)
export class AdminProductVariantResolver {
  @FieldResolver(() => Int, { description: 'How many are still here, held for orders. They are not in `stock`.' })
  setAside(@Ctx() ctx: Context, @Root() { id }: ProductVariant): Promise<number> {
    return loadSetAside(ctx, id);
  }
}

@Resolver(() => AdminProductType)
export class AdminProductResolver {
  @Scoped('admin:store')
  @Query(() => AdminProductConnection, { description: 'Every product, drafts included, newest first.' })
  adminProducts(@Ctx() ctx: Context, @Args(() => SearchArgs) args: SearchArgs): Promise<Page<AdminProductType>> {
    return listAllProducts(ctx, args);
  }

  @Scoped('admin:store')
  @Query(() => AdminProductType, { nullable: true, description: 'One product, published or not.' })
  adminProduct(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<AdminProductType | null> {
    return findProduct(ctx, id);
  }

  @Rows(6)
  @FieldResolver(() => [ImageType], { description: 'Its pictures, the main one first.' })
  pictures(@Ctx() ctx: Context, @Root() { id }: Product): Promise<ImageType[]> {
    return loadPictures(ctx, id);
  }

  @Rows(10)
  @FieldResolver(() => [AdminProductVariantType], { description: 'Its sizes, colours or editions.' })
  variants(@Ctx() ctx: Context, @Root() { id }: Product): Promise<AdminProductVariantType[]> {
    return loadVariants(ctx, id);
  }

  @Scoped('admin:store')
  @Mutation(() => ImagePayload, { description: 'Stores a picture of up to 30 MB. Use its id within a day.' })
  async productImageUpload(@Ctx() ctx: Context, @FileArg(PICTURE_FILE) file: FileUpload): Promise<ImagePayload> {
    return { image: await uploadImage(ctx, file) };
  }

  @Scoped('admin:store')
  @Mutation(() => ProductPayload, { description: 'Adds a product. It needs a name and a variant.' })
  async productCreate(
    @Ctx() ctx: Context,
    @Arg('input', () => ProductInput) input: ProductInput,
  ): Promise<ProductPayload> {
    return { product: await createProduct(ctx, input) };
  }

  @Scoped('admin:store')
  @Mutation(() => ProductPayload, { description: 'Changes a product. Orders already placed keep their prices.' })
  async productUpdate(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => ProductInput) input: ProductInput,
    @VersionArg() version?: number | null,
  ): Promise<ProductPayload> {
    return { product: await updateProduct(ctx, id, input, version) };
  }

  @Scoped('admin:store')
  @Mutation(() => Payload, { description: 'Removes a product for good. Its orders stay.' })
  productDelete(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<void> {
    return deleteProduct(ctx, id);
  }
}
