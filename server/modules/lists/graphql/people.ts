import { Args, Ctx, Query, Resolver } from 'type-graphql';
import { listPeople, PersonConnection, type Person } from '#modules/people';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { selectedPeople } from '../queries/selection.ts';
import { PeopleArgs } from './inputs.ts';

@Resolver()
export class SelectionResolver {
  @Scoped('admin:people')
  @Query(() => PersonConnection, { description: 'People, searched by name, nickname, email address or phone.' })
  async people(@Ctx() ctx: Context, @Args(() => PeopleArgs) args: PeopleArgs): Promise<Page<Person>> {
    return listPeople(ctx, args, args.selection ? await selectedPeople(ctx, args.selection) : undefined);
  }
}
