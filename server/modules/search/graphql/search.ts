import { Arg, Ctx, Field, ObjectType, Query, Resolver } from 'type-graphql';
import type { Context } from '#platform/context.ts';
import { Public, SameForEveryGuest } from '#platform/graphql/access-directives.ts';
import { Costs, COSTS } from '#platform/graphql/cost.ts';
import { enumOf } from '#platform/graphql/enum.ts';
import { Day } from '#platform/graphql/scalars.ts';
import type { SearchHit } from '#platform/module.ts';
import { searchSite } from '../queries/search.ts';

const SearchKindEnum = enumOf('SearchKind', ['page', 'event', 'sermon', 'study'], 'What a search found.');

@ObjectType('SearchHit', { description: "One answer of the site's search, in the request's language." })
class SearchHitType {
  @Field(() => SearchKindEnum, { description: 'What it is.' })
  kind!: SearchHit['kind'];

  @Field(() => String, { description: 'Its title.' })
  title!: string;

  @Field(() => String, { description: 'Plain text; may be empty.' })
  summary!: string;

  @Field(() => String, { description: 'Its page on this site.' })
  path!: string;

  @Field(() => Day, { nullable: true, description: 'Its date, if it has one.' })
  day?: string;
}

@Resolver()
export class SearchResolver {
  @Public()
  @SameForEveryGuest()
  @Costs(COSTS.statement * 20)
  @Query(() => [SearchHitType], {
    description:
      'The best few public pages, events, sermons and studies for words in either language, accents optional.',
  })
  search(@Ctx() ctx: Context, @Arg('words', () => String) words: string): Promise<SearchHitType[]> {
    return searchSite(ctx, words);
  }
}
