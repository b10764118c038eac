import { Any } from 'typeorm';
import { answersTo, Person, personName, splitName } from '#modules/people';
import type { Context } from '#platform/context.ts';
import { isEmail } from '../address.ts';
import { Account } from '../entities/account.ts';
import { identityErrors } from '../errors.ts';
import { accountsAt } from './accounts.ts';
import { adultsAt, type Adult } from './sharing.ts';
import { hasOneWayIn, isUnused } from './unused-accounts.ts';

/** Who may be behind an address that was just proved. */
export type SignInOption =
  /** An account that signs in with it. */
  | { kind: 'account'; account: Account; person?: Person }
  /** An adult who has it and no account, or `account`, which has waited for the office to link it. */
  | ({ kind: 'record'; account?: Account } & Adult)
  /** An account that signs in another way. The address is on its record, or else was typed at its sign-up. */
  | { kind: 'elsewhere'; account: Account; person?: Person };

export function nameOf({ account, person }: SignInOption): string | null {
  return person?.firstName || person?.lastName ? personName(person) : (account?.fullName ?? null);
}

/** Everyone here has the same address, so the given name decides. */
export function goesBy(option: SignInOption, fullName: string | null): boolean {
  const named = option.person?.firstName ? option.person : splitName(option.account?.fullName ?? null);
  return answersTo(named, splitName(fullName), { sharesAddress: true });
}

async function recordOption(ctx: Context, adult: Adult, waiting: Account[]): Promise<SignInOption> {
  const option = { kind: 'record', ...adult } as const;
  for (const account of waiting) {
    const isHers = account.fullName ? goesBy(option, account.fullName) : await isUnused(ctx, account);
    if (isHers && account.roles.length === 0 && (await hasOneWayIn(ctx, account))) return { ...option, account };
  }
  return option;
}

async function accountsElsewhere(ctx: Context, address: string, adults: Adult[]): Promise<SignInOption[]> {
  const records = adults.filter(({ isEstablished }) => isEstablished).map(({ person }) => person);
  const typed = isEmail(address) ? { unverifiedEmail: address } : { unverifiedPhone: address };
  const accounts = await ctx.db.find(Account, {
    where: [{ personId: Any(records.map(({ id }) => id)) }, typed],
    order: { createdAt: 'ASC' },
    take: 10,
  });
  return accounts
    .filter(({ isDisabled, email, phone }) => !isDisabled && email !== address && phone !== address)
    .map((account) => ({ kind: 'elsewhere', account, person: records.find(({ id }) => id === account.personId) }));
}

export async function signInOptions(ctx: Context, address: string): Promise<SignInOption[]> {
  const accounts = await accountsAt(ctx, address);
  // Whoever has a lost phone or mailbox must not get in under another name either.
  if (accounts.some((each) => each.isDisabled && each.isLinkRefused)) throw identityErrors.ACCOUNT_DISABLED();
  const linked = await ctx.db.findBy(Person, { id: Any(accounts.flatMap(({ personId }) => personId ?? [])) });
  const here = accounts.map((account) => {
    return { kind: 'account', account, person: linked.find(({ id }) => id === account.personId) } as const;
  });
  // After an unlink, only the office says whose the address is.
  if (accounts.some(({ isLinkRefused }) => isLinkRefused)) return here;

  const adults = (await adultsAt(ctx, address)).filter(({ person }) => !linked.some(({ id }) => id === person.id));
  let elsewhere = await accountsElsewhere(ctx, address, adults);
  for (const account of elsewhere.some(({ person }) => !person) ? accounts : []) {
    if (!(await isUnused(ctx, account))) elsewhere = elsewhere.filter(({ person }) => person);
  }
  const waiting = accounts.filter(({ personId, isDisabled }) => !personId && !isDisabled);
  const taken = await ctx.db.findBy(Account, { personId: Any(adults.map(({ person }) => person.id)) });
  const records: SignInOption[] = [];
  for (const adult of adults.filter(({ person }) => !taken.some(({ personId }) => personId === person.id))) {
    const isListed = [...here, ...elsewhere].some((option) => goesBy(option, personName(adult.person)));
    if (waiting.length > 0 && accounts.length === 1 && adults.length === 1) continue;
    if (isListed && !adult.isEstablished) continue;
    records.push(await recordOption(ctx, adult, waiting));
  }
  const others = [...records, ...elsewhere];
  const isOffered = ({ account, person }: (typeof here)[number]): boolean =>
    !records.some((record) => record.account === account) &&
    (person?.status !== 'deceased' || here.length + others.length === 1);
  return [...here.filter(isOffered), ...others];
}
