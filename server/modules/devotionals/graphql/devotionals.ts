import { Arg, Args, Ctx, Field, FieldResolver, ID, Mutation, ObjectType, Query, Resolver, Root } from 'type-graphql';
import { describePassage, htmlWithPassageLinks, loadQuotation, PassageType } from '#modules/bible';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { Public, SameForEveryGuest, Scoped } from '#platform/graphql/access-directives.ts';
import { connectionOf, SearchArgs } from '#platform/graphql/connection.ts';
import { Costs, COSTS } from '#platform/graphql/cost.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { VersionArg } from '#platform/graphql/publishing.ts';
import { inLanguage } from '#platform/text/translation.ts';
import { createDevotional, deleteDevotional, updateDevotional } from '../actions/devotionals.ts';
import type { Devotional } from '../entities/devotional.ts';
import {
  devotionalPath,
  findDevotional,
  findOpenDevotional,
  listAllDevotionals,
  listOpenDevotionals,
} from '../queries/devotionals.ts';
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

@ObjectType({ description: 'The outcome of adding or changing a devotional.' })
class DevotionalPayload extends Payload {
  @Field(() => AdminDevotionalType, { nullable: true, description: 'The devotional as it now stands.' })
  devotional?: AdminDevotionalType;
}

@Resolver(() => AdminDevotionalType)
export class AdminDevotionalResolver {
  @Scoped('admin:content')
  @Query(() => AdminDevotionalConnection, { description: 'Every devotional, the latest day first.' })
  adminDevotionals(@Ctx() ctx: Context, @Args(() => SearchArgs) args: SearchArgs): Promise<Page<AdminDevotionalType>> {
    return listAllDevotionals(ctx, args);
  }

  @Scoped('admin:content')
  @Query(() => AdminDevotionalType, { nullable: true, description: 'One devotional, published or not.' })
  adminDevotional(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<AdminDevotionalType | null> {
    return findDevotional(ctx, id);
  }

  @FieldResolver(() => PassageType, { description: 'What it reflects on.' })
  passage(@Ctx() { language }: Context, @Root() devotional: Devotional): PassageType {
    return describePassage(devotional.passage, language);
  }

  @Scoped('admin:content')
  @Mutation(() => DevotionalPayload, { description: 'Adds a devotional.' })
  async devotionalCreate(
    @Ctx() ctx: Context,
    @Arg('input', () => DevotionalInput) input: DevotionalInput,
  ): Promise<DevotionalPayload> {
    return { devotional: await createDevotional(ctx, input) };
  }

  @Scoped('admin:content')
  @Mutation(() => DevotionalPayload, { description: 'Changes a devotional.' })
  async devotionalUpdate(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => DevotionalInput) input: DevotionalInput,
    @VersionArg() version?: number | null,
  ): Promise<DevotionalPayload> {
    return { devotional: await updateDevotional(ctx, id, input, version) };
  }

  @Scoped('admin:content')
  @Mutation(() => Payload, { description: 'Removes a devotional for good.' })
  devotionalDelete(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<void> {
    return deleteDevotional(ctx, id);
  }
}
