import { Arg, Ctx, Field, FieldResolver, Mutation, ObjectType, Query, Resolver, Root } from 'type-graphql';
import type { Context } from '#platform/context.ts';
import { Public, SameForEveryGuest, Scoped } from '#platform/graphql/access-directives.ts';
import { Rows } from '#platform/graphql/cost.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { VersionArg } from '#platform/graphql/publishing.ts';
import { TranslationType } from '#platform/graphql/translated.ts';
import { discardPageTextDraft, updatePageText } from '../actions/page-texts.ts';
import type { Wording } from '../page-texts/wording.ts';
import { editablePages, pageTexts, previewText } from '../queries/page-texts.ts';
import { AdminPageTextType, AdminPageType, PageTextInput, PageTextType } from './page-text-types.ts';

@ObjectType({ description: "The outcome of changing a page's wording." })
class PageTextPayload extends Payload {
  @Field(() => AdminPageTextType, { nullable: true, description: 'The text as it now stands.' })
  pageText?: AdminPageTextType;
}

@Resolver(() => AdminPageTextType)
export class PageTextResolver {
  @Public()
  @SameForEveryGuest()
  @Query(() => [PageTextType], { description: 'The wording of the named pages, such as `home` and `about`.' })
  pageTexts(@Ctx() ctx: Context, @Arg('pages', () => [String]) pages: string[]): Promise<PageTextType[]> {
    return pageTexts(ctx, pages);
  }

  @Scoped('admin:content')
  @Rows(20)
  @Query(() => [AdminPageType], { description: 'Every page whose wording can be edited.' })
  adminPages(@Ctx() ctx: Context): Promise<AdminPageType[]> {
    return editablePages(ctx);
  }

  @Scoped('admin:portal')
  @Query(() => String, { description: 'The HTML that the site would make of formatted text.' })
  formattedPreview(@Ctx() ctx: Context, @Arg('text', () => String) text: string): Promise<string> {
    return previewText(ctx, text);
  }

  @FieldResolver(() => String, { description: 'The page and the place on it, such as `about.vision`.' })
  key(@Root() { entry }: Wording): string {
    return entry.key;
  }

  @FieldResolver(() => String, { description: 'What editors call it.' })
  label(@Ctx() { language }: Context, @Root() { entry }: Wording): string {
    return entry.label[language];
  }

  @FieldResolver(() => Boolean, { description: 'Whether the page shows its formatting and paragraphs.' })
  isFormatted(@Root() { entry }: Wording): boolean {
    return entry.isFormatted ?? false;
  }

  @FieldResolver(() => TranslationType, { description: 'The wording that the site came with.' })
  starting(@Root() { entry }: Wording): TranslationType {
    return entry;
  }

  @Scoped('admin:content')
  @Mutation(() => PageTextPayload, { description: 'Rewrites a text now, later or as a draft. It replaces any draft.' })
  async pageTextUpdate(
    @Ctx() ctx: Context,
    @Arg('key', () => String) key: string,
    @Arg('input', () => PageTextInput) input: PageTextInput,
    @VersionArg() version?: number | null,
  ): Promise<PageTextPayload> {
    return { pageText: await updatePageText(ctx, key, input, version) };
  }

  @Scoped('admin:content')
  @Mutation(() => PageTextPayload, { description: 'Drops a draft or scheduled edit, and leaves the live wording.' })
  async pageTextDraftDiscard(
    @Ctx() ctx: Context,
    @Arg('key', () => String) key: string,
    @VersionArg() version?: number | null,
  ): Promise<PageTextPayload> {
    return { pageText: await discardPageTextDraft(ctx, key, version) };
  }
}
