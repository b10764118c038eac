import { Ctx, FieldResolver, Mutation, Resolver, Root } from 'type-graphql';
import { ImageType, loadImage, PICTURE_FILE, type FileUpload } from '#modules/media';
import type { Context } from '#platform/context.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { FileArg } from '#platform/graphql/file-arg.ts';
import { removeLogo, uploadLogo } from '../actions/logo.ts';
import type { Church } from '../entities/church.ts';
import { ChurchType } from './church-type.ts';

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
