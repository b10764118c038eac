import { Arg, Args, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { PersonConnection, type Person } from '#modules/people';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { Costs, COSTS } from '#platform/graphql/cost.ts';
import { updatePeople } from '../actions/update-people.ts';
import { listSelected } from '../queries/people.ts';
import { BulkPayload } from './bulk-payload.ts';
import { PeopleArgs, PeopleChangeInput, PeopleSelectionInput } from './inputs.ts';

@Resolver()
export class SelectionResolver {
  @Scoped('admin:people')
  @Query(() => PersonConnection, { description: 'People, searched by name, nickname, email address or phone.' })
  people(@Ctx() ctx: Context, @Args(() => PeopleArgs) args: PeopleArgs): Promise<Page<Person>> {
    return listSelected(ctx, args);
  }

  @Scoped('admin:people')
  @Costs(COSTS.report)
  @Mutation(() => BulkPayload, { description: 'Tags, untags or sets the language of everyone in a selection.' })
  peopleUpdate(
    @Ctx() ctx: Context,
    @Arg('selection', () => PeopleSelectionInput) selection: PeopleSelectionInput,
    @Arg('input', () => PeopleChangeInput) input: PeopleChangeInput,
  ): Promise<BulkPayload> {
    return updatePeople(ctx, selection, input);
  }
}
