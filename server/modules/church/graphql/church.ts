import { Arg, Ctx, Field, FieldResolver, Int, Mutation, ObjectType, Query, Resolver, Root } from 'type-graphql';
import { ImageType, loadImage, PICTURE_FILE, type FileUpload } from '#modules/media';
import type { Context } from '#platform/context.ts';
import { Public, SameForEveryGuest, Scoped } from '#platform/graphql/access-directives.ts';
import { Costs, COSTS, Rows } from '#platform/graphql/cost.ts';
import { FileArg } from '#platform/graphql/file-arg.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { TranslationType } from '#platform/graphql/translated.ts';
import { removeLogo, updateChurch, uploadLogo } from '../actions/update-church.ts';
import type { Church } from '../entities/church.ts';
import type { ServiceTime } from '../entities/service-time.ts';
import { churchDetails, serviceTimes } from '../queries/details.ts';
import { placeholdersIn } from '../starting-details.ts';
import { ChurchInput } from './church-input.ts';
import { ChurchType, ServiceTimeType } from './church-type.ts';

@ObjectType({ description: "The outcome of changing the church's details." })
class ChurchPayload extends Payload {
  @Field(() => ChurchType, { nullable: true, description: 'The details as they now stand.' })
  church?: ChurchType;
}

@Resolver(() => ChurchType)
export class ChurchResolver {
  @Public()
  @SameForEveryGuest()
  @Query(() => ChurchType, { description: "The church's name, address and service times." })
  church(@Ctx() ctx: Context): Promise<ChurchType> {
    return churchDetails(ctx);
  }

  @Rows(10)
  @Costs(COSTS.statement)
  @FieldResolver(() => [ServiceTimeType], { description: 'The weekly services, from Sunday on.' })
  serviceTimes(@Ctx() ctx: Context): Promise<ServiceTimeType[]> {
    return serviceTimes(ctx);
  }

  @FieldResolver(() => String, { description: 'The address of this site, without a path.' })
  siteUrl(@Ctx() ctx: Context): string {
    return ctx.config.publicUrl;
  }

  @Scoped('admin:settings')
  @FieldResolver(() => [String], { description: 'The fields that still hold what the site came with.' })
  placeholders(@Root() church: Church): string[] {
    return placeholdersIn(church);
  }

  @Scoped('admin:settings')
  @Mutation(() => ChurchPayload, { description: "Changes the church's details or service times." })
  async churchUpdate(
    @Ctx() ctx: Context,
    @Arg('input', () => ChurchInput) input: ChurchInput,
    @Arg('version', () => Int, { nullable: true, description: 'Refuses the change if this is no longer current.' })
    version?: number | null,
  ): Promise<ChurchPayload> {
    return { church: await updateChurch(ctx, input, version) };
  }
}

@Resolver(() => ServiceTimeType)
export class ServiceTimeResolver {
  @FieldResolver(() => TranslationType, { description: 'What it is called in both languages.' })
  names(@Root() { name }: ServiceTime): TranslationType {
    return name;
  }
}

@Resolver(() => ChurchType)
export class LogoResolver {
  @FieldResolver(() => ImageType, { nullable: true, description: 'Null until the church uploads its own.' })
  logo(@Ctx() ctx: Context, @Root() { logoId }: Church): Promise<ImageType | null> | null {
    return logoId ? loadImage(ctx, logoId) : null;
  }

  @Scoped('admin:settings')
  @Mutation(() => Payload, { description: 'Makes a JPEG, PNG, WebP or HEIC file of up to 30 MB the logo.' })
  churchLogoUpload(@Ctx() ctx: Context, @FileArg(PICTURE_FILE) file: FileUpload): Promise<void> {
    return uploadLogo(ctx, file);
  }

  @Scoped('admin:settings')
  @Mutation(() => Payload, { description: 'Goes back to the mark that the site came with.' })
  churchLogoRemove(@Ctx() ctx: Context): Promise<void> {
    return removeLogo(ctx);
  }
}
