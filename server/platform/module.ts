import type { Command } from 'commander';
import type { Router } from 'express';
import type { Actor } from '#platform/access/actor.ts';
import type { EntityClass } from '#platform/database/data-source.ts';
import type { SampleSet } from '#platform/database/seeds.ts';
import type { JobHandler } from '#platform/jobs/jobs.ts';
import type { TranslatedTable } from '#platform/text/translated-table.ts';
import type { Context } from './context.ts';
import type { PersonHandler } from './person-handler.ts';
import type { ReportSection } from './report-section.ts';
import type { Teardown } from './teardown.ts';

/** Opens the database for one command, whether or not the site is running, and closes it afterwards. */
export type RunCommand = (
  operationName: string,
  work: (ctx: Context) => Promise<void>,
  options?: { upgrades: boolean },
) => Promise<void>;

/** A public page for the sitemap. */
export interface ListedPage {
  path: string;
  changedAt?: Date;
}

/** One answer of the search in the header, in the request's language and as plain text. */
export interface SearchHit {
  kind: 'page' | 'event' | 'sermon' | 'study';
  title: string;
  summary: string;
  path: string;
  day?: string;
}

export interface OutgoingMessage {
  id: string;
  channel: 'email' | 'text';
  to: string;
  personId: string | null;
}

/** A date that is tomorrow or later today. Whoever signed up after `signedUpBefore` has only just been written to. */
export interface DueDate {
  id: string;
  day: string;
  isToday: boolean;
  signedUpBefore: Date;
}

export interface SealedColumn {
  table: string;
  column: string;
  purpose: string;
}

/** Everything that a module adds to the site. server/app does the wiring. */
export interface Module {
  entities?: EntityClass[];
  resolvers?: (new () => object)[];
  jobs?: JobHandler[];
  /** Addresses outside GraphQL: files, feeds and webhooks. `contextOf` gives a handler its context. */
  routes?: (router: Router) => void;
  /** In points, for routes that cost more than a few statements. A route at zero is never counted or refused. */
  routeCosts?: Record<string, number>;
  /** The module's pages that search engines should know: published, and open to guests. */
  listedPages?: (ctx: Context) => ListedPage[] | Promise<ListedPage[]>;
  /** Its best few matches for the words, in either language, among what is published and open to guests. */
  search?: (ctx: Context, words: string, limit: number) => Promise<SearchHit[]>;
  /** Its sections of the printed annual report. */
  annualReport?: ReportSection[];
  /** SQL that selects the ids of the pictures, films and documents that guests may open at the instant `$1`. */
  publicFiles?: string[];
  /** What it stores with `keyring.seal`, to be sealed anew when the master key changes. */
  sealedColumns?: SealedColumn[];
  commands?: (program: Command, run: RunCommand) => void;
  /** Recognises the module's own kind of bearer token. */
  authenticate?: (ctx: Context, token: string) => Promise<Actor | undefined>;
  /** Reminds the module's own people of a date, once each. It is called again and again, for every module's dates. */
  remind?: (ctx: Context, date: DueDate) => Promise<void>;
  personHandlers?: PersonHandler[];
  /** For a member's own download: the rows that belong to their account rather than their person, by section name. */
  accountData?: (ctx: Context, accountId: string) => Promise<Record<string, unknown>>;
  /**
   * Stops what an account started, such as recurring gifts, just before its owner deletes it. It may have no person.
   */
  beforeAccountDeletion?: (tx: Context, accountId: string) => Promise<void>;
  /** Asked just before any message but a sign-in code goes. Returns the reason to hold it back, if there is one. */
  withholdMessage?: (ctx: Context, message: OutgoingMessage) => Promise<string | undefined>;
  /** Runs once in the life of a database, in a transaction, to add starting rows. */
  seed?: { name: string; run: (tx: Context) => Promise<void> };
  /** The sample rows that the seed added, and how to remove them. */
  samples?: SampleSet[];
  /** Every table with a `Translation` that staff edit, for the "needs translation" list. */
  translations?: TranslatedTable[];
  /** Runs before migrations change an earlier release's database, which does not match the entities yet. */
  beforeUpgrade?: (ctx: Context) => Promise<void>;
  /** Runs each time the site has begun to listen. Work that it leaves running adds its end to the teardown. */
  onServing?: (ctx: Context, teardown: Teardown) => Promise<void> | void;
}

// Declared here because a module's hooks take a context: an import from context.ts would be a cycle.
declare module './context.ts' {
  interface Services {
    modules: readonly Module[];
  }
}
