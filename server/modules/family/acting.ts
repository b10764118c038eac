// Acting for another. `signups` and `orders` build on these, so a ministry only passes on `forPersonId`.
import { vouchedAccounts } from '#modules/identity';
import { Person, vouchedContacts } from '#modules/people';
import { idInLinkToken, idInSentLink, linkToken } from '#platform/access/link-tokens.ts';
import { requireOwnSignIn } from '#platform/access/shared-sign-in.ts';
import { signedInAs, type Context } from '#platform/context.ts';
import { isId } from '#platform/input.ts';
import type { Bilingual } from '#platform/text/locale.ts';
import { RelativeAct, type Relative } from './entities/relative.ts';
import { familyErrors } from './errors.ts';
import { activeRelatives } from './queries/relatives.ts';

/** A sign-up or an order. */
export interface PersonalRow {
  id: string;
  personId: string | null;
}

/** By request and person: the relative as whom the caller has been let in. */
const admitted = new WeakMap<object, Map<string, Relative>>();

function letIn({ requestInfo }: Context, relative: Relative): Relative {
  admitted.set(requestInfo, new Map(admitted.get(requestInfo)).set(relative.personId, relative));
  return relative;
}

/** The relative as whom this request reached the row's person, if it did. */
export function actingOn({ requestInfo }: Context, { personId }: Pick<PersonalRow, 'personId'>): Relative | undefined {
  return personId ? admitted.get(requestInfo)?.get(personId) : undefined;
}

/** Refuses all but the person's trusted relative, in the same words whether or not there is such a person. */
export async function actFor(ctx: Context, personId: string): Promise<Relative> {
  const { accountId } = signedInAs(ctx);
  requireOwnSignIn(ctx);
  const relative = isId(personId) && (await activeRelatives(ctx).andWhere({ personId, accountId }).getOne());
  if (!relative) throw familyErrors.NOT_A_RELATIVE();
  return letIn(ctx, relative);
}

export type HelpedPerson = Pick<Person, 'firstName' | 'lastName' | 'email' | 'phone' | 'language'> & {
  personId: string;
  accountId: string | null;
};

/** In whose name the relative signs up or orders. It is all from the record, so that nothing typed redirects it. */
export async function helpedPerson(ctx: Context, { personId }: Relative): Promise<HelpedPerson> {
  const { firstName, lastName, language } = await ctx.db.findOneByOrFail(Person, { id: personId });
  const { email = null, phone = null } = (await vouchedContacts(ctx, [personId], 'admin:events')).get(personId) ?? {};
  const accountId = (await vouchedAccounts(ctx, [personId], 'admin:events'))[0]?.id ?? null;
  return { personId, accountId, firstName, lastName, email, phone, language };
}

export async function recordAct(
  tx: Context,
  relativeId: string | null | undefined,
  title: Bilingual,
  detail: Bilingual | null = null,
): Promise<void> {
  if (relativeId) await tx.db.insert(RelativeAct, { relativeId, title, detail, createdAt: tx.now });
}

const ID_LENGTH = 32;
const RELATIVE_TOKEN_LENGTH = 88;

/** A holder's own link never ends, so a relative is given one that ends with the trust. */
export function relativeToken(ctx: Context, relative: Relative, rowId: string): string {
  return relative.id.replaceAll('-', '') + linkToken(ctx, `relative ${relative.id}`, rowId);
}

/** The token to hand to the caller. A message to the holder takes `linkToken` instead. */
export function callerToken(ctx: Context, purpose: string, row: PersonalRow): string {
  const relative = actingOn(ctx, row);
  return relative ? relativeToken(ctx, relative, row.id) : linkToken(ctx, purpose, row.id);
}

export async function relativeInToken(
  ctx: Context,
  token: string,
): Promise<{ relative: Relative; rowId: string } | undefined> {
  if (token.length !== RELATIVE_TOKEN_LENGTH) return undefined;
  const id = token.slice(0, ID_LENGTH).replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
  const rowId = idInLinkToken(ctx, `relative ${id}`, token.slice(ID_LENGTH));
  const relative = rowId && (await activeRelatives(ctx).andWhere({ id }).getOne());
  return relative ? { relative, rowId } : undefined;
}

/** The row that a holder's link for one of the purposes opens, or a relative's link. */
export async function rowByToken<Row extends PersonalRow>(
  ctx: Context,
  purposes: string[],
  token: string,
  find: (id: string) => Promise<Row | null>,
): Promise<Row | null> {
  const id = purposes.map((purpose) => idInSentLink(ctx, purpose, token)).find(Boolean);
  if (id) return find(id);
  const link = await relativeInToken(ctx, token);
  const row = link && (await find(link.rowId));
  if (!link || row?.personId !== link.relative.personId) return null;
  letIn(ctx, link.relative);
  return row;
}
