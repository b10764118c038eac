import type { Module } from '../../../platform/module.ts';
import { Listing } from './listing.ts';
import { listingData } from './own-listing.ts';
import { DirectoryResolver } from './resolver.ts';

export const directory: Module = { entities: [Listing], resolvers: [DirectoryResolver], accountData: listingData };
