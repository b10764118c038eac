import { Arg, Args, Ctx, FieldResolver, ID, Query, Resolver, Root } from 'type-graphql';
import { describePassage, htmlWithPassageLinks, loadQuotation, PassageType } from '#modules/bible';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { Public, SameForEveryGuest, Scoped } from '#platform/graphql/access-directives.ts';
import { connectionOf, SearchArgs } from '#platform/graphql/connection.ts';
import { Costs, COSTS } from '#platform/graphql/cost.ts';
import { editResolvers } from '#platform/graphql/edit-resolvers.ts';
import { inLanguage } from '#platform/text/translation.ts';
import { devotionalActions } from '../actions/devotionals.ts';
import type { Devotional } from '../entities/devotional.ts';
import { devotionalPath, findOpenDevotional, listAllDevotionals, listOpenDevotionals } from '../queries/devotionals.ts';
import { AdminDevotionalType, DevotionalInput, DevotionalType } from './types.ts';

const DevotionalConnection = connectionOf('Devotional', DevotionalType);
const AdminDevotionalConnection = connectionOf('AdminDevotional', AdminDevotionalType);

@Resolver(() => DevotionalType)
export class DevotionalResolver {
  @Public()
  @SameForEveryGuest()
  @Query(() => DevotionalConnection, { description: "Today's devotional and the earlier ones, the latest first." })
  devotionals(@Ctx() ctx: Context, @Args(() => SearchArgs) args: SearchArgs): Promise<Page<DevotionalType>> {
    return listOpenDevotionals(ctx, args);
  }

  @Public()
  @SameForEveryGuest()
  @Query(() => DevotionalType, { nullable: true, description: 'One published devotional whose day has come.' })
  devotional(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<DevotionalType | null> {
    return findOpenDevotional(ctx, id);
  }

  @FieldResolver(() => String, { description: 'Its page on this site.' })
  path(@Root() devotional: Devotional): string {
    return devotionalPath(devotional);
  }

  @FieldResolver(() => PassageType, { description: 'What it reflects on.' })
  passage(@Ctx() { language }: Context, @Root() devotional: Devotional): PassageType {
    return describePassage(devotional.passage, language);
  }

  @FieldResolver(() => String, { nullable: true, description: "The passage's text, if it is short and installed." })
  quotation(@Ctx() ctx: Context, @Root() devotional: Devotional): Promise<string | null> {
    return loadQuotation(ctx, devotional.passage);
  }

  @Costs(COSTS.rendering)
  @FieldResolver(() => String, { description: 'Safe HTML, with references as links.' })
  bodyHtml(@Ctx() { language }: Context, @Root() { body }: Devotional): string {
    return htmlWithPassageLinks(inLanguage(body, language), language);
  }
}

@Resolver(() => AdminDevotionalType)
export class AdminDevotionalResolver {
  @Scoped('admin:content')
  @Query(() => AdminDevotionalConnection, { description: 'Every devotional, the latest day first.' })
  adminDevotionals(@Ctx() ctx: Context, @Args(() => SearchArgs) args: SearchArgs): Promise<Page<AdminDevotionalType>> {
    return listAllDevotionals(ctx, args);
  }

  @FieldResolver(() => PassageType, { description: 'What it reflects on.' })
  passage(@Ctx() { language }: Context, @Root() devotional: Devotional): PassageType {
    return describePassage(devotional.passage, language);
  }
}

export const devotionalEdits = editResolvers(devotionalActions, {
  scope: 'admin:content',
  type: AdminDevotionalType,
  input: DevotionalInput,
  payload: ['DevotionalPayload', 'devotional'],
  find: ['adminDevotional', 'One devotional, published or not.'],
  create: ['devotionalCreate', 'Adds a devotional.'],
  update: ['devotionalUpdate', 'Changes a devotional.'],
  remove: ['devotionalDelete', 'Removes a devotional for good.'],
});
