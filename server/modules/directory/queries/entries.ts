import { Any, type SelectQueryBuilder } from 'typeorm';
import { churchToday } from '#modules/church';
import {
  Account,
  accountIsKnown,
  claimsOffice,
  initialsOf,
  isStaff,
  loadAccount,
  nameAmongMembers,
} from '#modules/identity';
import { loadImage, type Image } from '#modules/media';
import { childCondition, churchDayAt, Person } from '#modules/people';
import type { Context } from '#platform/context.ts';
import { paginate, type Page, type SearchRequest } from '#platform/database/paging.ts';
import { matchingWords } from '#platform/database/search.ts';
import { found } from '#platform/errors.ts';
import { fold } from '#platform/text/fold.ts';
import { recordedDetails, standingShares } from '../details.ts';
import { Listing, type Shareable } from '../entities/listing.ts';

export interface DirectoryEntry extends Record<'about' | 'email' | 'phone' | 'address' | 'birthday', string | null> {
  id: string;
  name: string;
  initials: string;
  isStaff: boolean;
  photo: Image | null;
}

const NAME = "coalesce(account.display_name, account.full_name, account.username, '')";

/** A merge leaves one person with two accounts, and perhaps two listings. Her later choice stands. */
const IS_LATEST_OF_PERSON = `NOT EXISTS (
  SELECT FROM account twin JOIN directory_listing later ON later.account_id = twin.id
  WHERE twin.person_id = account.person_id AND NOT twin.is_disabled AND ${accountIsKnown('twin')}
    AND (later.created_at, later.id) > (listing.created_at, listing.id))`;

/** An SQL condition on `listing` and its `account`. A child's choice does not come into force on the 18th birthday. */
export const WAS_CHOSEN_AS_ADULT = `NOT EXISTS (SELECT FROM person chooser WHERE chooser.id = account.person_id
  AND ${childCondition('chooser', churchDayAt('listing.created_at'))})`;

/** The one rule for who may appear. It is applied on every reading, since the office may learn later of a child. */
export async function adultAccounts(ctx: Context): Promise<SelectQueryBuilder<Account>> {
  return ctx.db
    .createQueryBuilder(Account, 'adult')
    .innerJoin(Person, 'person', 'person.id = adult.person_id')
    .where("NOT adult.is_disabled AND person.status <> 'deceased'")
    .andWhere(`NOT ${childCondition('person', ':today')}`, { today: await churchToday(ctx) });
}

/** Holds nothing but what the listing shares, so no field of the API can leak the rest. */
export async function entryFor(ctx: Context, listing: Omit<Listing, 'createdAt'>): Promise<DirectoryEntry> {
  const account = found(await loadAccount(ctx, listing.accountId));
  const details = await recordedDetails(ctx, account);
  const shares = standingShares(listing, details);
  const shared = (part: Shareable, own: string | null = null): string | null =>
    shares.includes(part) ? (own ?? details[part] ?? null) : null;
  const photoId = shared('photo', account.photoId);
  const name = nameAmongMembers(account, ctx.language);
  return {
    id: listing.id,
    name,
    initials: initialsOf(name),
    isStaff: isStaff(account),
    about: posesAsStaff(account, listing.about) ? null : listing.about,
    photo: photoId ? await loadImage(ctx, photoId) : null,
    email: shared('email', account.email),
    phone: shared('phone', account.phone),
    address: shared('address'),
    birthday: shared('birthday'),
  };
}

export function posesAsStaff(account: Pick<Account, 'roles'>, about: string | null): boolean {
  return about !== null && !isStaff(account) && claimsOffice(about);
}

type Searched = Pick<Account, 'displayName' | 'fullName' | 'username' | 'roles'> & Pick<Listing, 'id' | 'about'>;

function typedOf(listings: SelectQueryBuilder<Listing>): Promise<Searched[]> {
  return listings
    .select('listing.id, listing.about, account.username, account.roles')
    .addSelect('account.display_name', 'displayName')
    .addSelect('account.full_name', 'fullName')
    .getRawMany<Searched>();
}

/**
 * Filters the database's matches by the displayed name, or "pastor" would find someone whose claimed title is hidden.
 */
async function idsShowing(ctx: Context, listings: SelectQueryBuilder<Listing>, search: string): Promise<string[]> {
  const typed = ['account.display_name', 'account.full_name', 'account.username', 'listing.about'];
  const candidates = await typedOf(matchingWords(listings.clone(), typed, search));
  const words = fold(search).match(/\S+/g) ?? [];
  const holdsAll = (text: string): boolean => words.every((word) => fold(text).includes(word));
  const showsAll = (each: Searched): boolean => {
    const name = nameAmongMembers(each, ctx.language);
    return holdsAll(name) || (holdsAll(`${name} ${each.about ?? ''}`) && !posesAsStaff(each, each.about));
  };
  return candidates.filter(showsAll).map(({ id }) => id);
}

/** By listing, the displayed names that differ from the typed ones, so that "Pastor Zoe" sorts under Z. */
async function namesCut(ctx: Context, listings: SelectQueryBuilder<Listing>): Promise<Record<string, string>> {
  const listed = await typedOf(listings.clone());
  return Object.fromEntries(
    listed.flatMap((each) => {
      const name = nameAmongMembers(each, ctx.language);
      return name === (each.displayName ?? each.fullName ?? each.username) ? [] : [[each.id, name]];
    }),
  );
}

/**
 * Known members, for known members. Only the name and words are searched, or a search would confirm an address that is
 * not shared.
 */
export async function listDirectory(ctx: Context, args: SearchRequest): Promise<Page<DirectoryEntry>> {
  const adults = (await adultAccounts(ctx)).select('adult.id');
  const query = ctx.db
    .createQueryBuilder(Listing, 'listing')
    .innerJoin(Account, 'account', 'account.id = listing.account_id')
    .where(`account.id IN (${adults.getQuery()})`, adults.getParameters())
    .andWhere(ctx.actor.isKnown ? accountIsKnown('account') : 'FALSE')
    .andWhere(WAS_CHOSEN_AS_ADULT)
    .andWhere(IS_LATEST_OF_PERSON);
  if (args.search?.trim()) query.andWhere({ id: Any(await idsShowing(ctx, query, args.search)) });
  query.setParameters({ namesCut: JSON.stringify(await namesCut(ctx, query)) });
  const by = `fold_text(coalesce(CAST(:namesCut AS jsonb) ->> CAST(listing.id AS text), ${NAME}))`;
  const page = await paginate(query, args, { by });
  return { ...page, nodes: await Promise.all(page.nodes.map((listing) => entryFor(ctx, listing))) };
}
