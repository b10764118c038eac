import { Arg, Ctx, Field, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import type { FileUpload } from '#modules/media';
import type { Context } from '#platform/context.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { FileArg } from '#platform/graphql/file-arg.ts';
import { installOfferedBibles, removeBible, uploadBible } from '../actions/install.ts';
import { MODULE_MEGABYTES } from '../ebible.ts';
import { missingBibles } from '../queries/translations.ts';
import { BibleTranslationType, OfferedBibleType } from './types.ts';

@ObjectType({ description: 'The outcome of uploading a Bible.' })
class BibleUploadPayload extends Payload {
  @Field(() => BibleTranslationType, { nullable: true, description: 'What was installed.' })
  translation?: BibleTranslationType;
}

@Resolver()
export class BibleInstallResolver {
  @Scoped('admin:content')
  @Query(() => [OfferedBibleType], { description: 'What `bibleInstall` would install.' })
  missingBibles(@Ctx() ctx: Context): Promise<OfferedBibleType[]> {
    return missingBibles(ctx);
  }

  @Scoped('admin:content')
  @Mutation(() => Payload, { description: "Installs from Debian's packages or else eBible.org. It can take a minute." })
  bibleInstall(
    @Ctx() ctx: Context,
    @Arg('translation', () => String, { nullable: true, description: 'Omitted, all that are missing.' })
    code?: string | null,
  ): Promise<void> {
    return installOfferedBibles(ctx, code);
  }

  @Scoped('admin:content')
  @Mutation(() => BibleUploadPayload, {
    description: `Installs a zipped SWORD module of up to ${MODULE_MEGABYTES} MB.`,
  })
  async bibleUpload(
    @Ctx() ctx: Context,
    @FileArg({ megabytes: MODULE_MEGABYTES }) file: FileUpload,
  ): Promise<BibleUploadPayload> {
    return { translation: await uploadBible(ctx, file) };
  }

  @Scoped('admin:content')
  @Mutation(() => Payload, { description: "Removes a translation. Members' notes and bookmarks stay." })
  bibleRemove(@Ctx() ctx: Context, @Arg('translation', () => String) code: string): Promise<void> {
    return removeBible(ctx, code);
  }
}
