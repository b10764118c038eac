import type { Module } from '#platform/module.ts';
import { listingData } from './actions/own-listing.ts';
import { Listing } from './entities/listing.ts';
import { DirectoryResolver } from './graphql/directory.ts';

export { listedPeople } from './queries/listed-people.ts';

export const directory: Module = { entities: [Listing], resolvers: [DirectoryResolver], accountData: listingData };
