import { Arg, Args, Ctx, FieldResolver, Mutation, Query, Resolver } from 'type-graphql';
import { ViewerType } from '#modules/identity';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { SignedIn } from '#platform/graphql/access-directives.ts';
import { connectionOf, SearchArgs } from '#platform/graphql/connection.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { ownListing, removeListing, saveListing } from '../actions/own-listing.ts';
import { listDirectory } from '../queries/entries.ts';
import { DirectoryEntryType, DirectoryListingInput, OwnListingType } from './types.ts';

const EntryConnection = connectionOf('DirectoryEntry', DirectoryEntryType);

@Resolver(() => ViewerType)
export class DirectoryResolver {
  @SignedIn()
  @Query(() => EntryConnection, {
    description:
      'The adults who chose to be in the member directory, by name. Empty unless the church knows the caller.',
  })
  directory(@Ctx() ctx: Context, @Args(() => SearchArgs) args: SearchArgs): Promise<Page<DirectoryEntryType>> {
    return listDirectory(ctx, args);
  }

  @FieldResolver(() => OwnListingType, { description: 'Their choices for the member directory.' })
  directoryListing(@Ctx() ctx: Context): Promise<OwnListingType> {
    return ownListing(ctx);
  }

  @SignedIn()
  @Mutation(() => Payload, { description: 'Puts the caller in the member directory, or changes what they share.' })
  directoryListingSave(
    @Ctx() ctx: Context,
    @Arg('input', () => DirectoryListingInput) input: DirectoryListingInput,
  ): Promise<void> {
    return saveListing(ctx, input);
  }

  @SignedIn()
  @Mutation(() => Payload, { description: 'Takes the caller out of the member directory.' })
  directoryListingRemove(@Ctx() ctx: Context): Promise<void> {
    return removeListing(ctx);
  }
}
