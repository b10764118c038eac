import { Any } from 'typeorm';
import { answersTo, Person, personName, splitName } from '#modules/people';
import type { Context } from '#platform/context.ts';
import { isEmail } from '../address.ts';
import { Account } from '../entities/account.ts';
import { identityErrors } from '../errors.ts';
import { isKnownDevice, signInProof } from '../known-devices.ts';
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

/** A waiting account that only the office may link is listed in place of the one record that has its name. */
function standsFor({ fullName }: Account, adult: Adult, adults: Adult[]): boolean {
  const [named, another] = adults.filter((each) => each.isEstablished && goesBy({ kind: 'record', ...each }, fullName));
  return named === adult && !another;
}

async function accountsElsewhere(
  ctx: Context,
  address: string,
  adults: Adult[],
): Promise<(SignInOption & { kind: 'elsewhere' })[]> {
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

/** A merge leaves a person two accounts. She is offered the first that has anything in it. */
async function withoutTwins(ctx: Context, accounts: Account[]): Promise<Account[]> {
  const kept: Account[] = [];
  for (const account of accounts) {
    const twin = kept.find(({ personId }) => personId && personId === account.personId);
    if (!twin) kept.push(account);
    else if (
      !account.isDisabled &&
      (twin.isDisabled || ((await isUnused(ctx, twin)) && !(await isUnused(ctx, account))))
    ) {
      kept[kept.indexOf(twin)] = account;
    }
  }
  return kept;
}

export async function signInOptions(ctx: Context, address: string): Promise<SignInOption[]> {
  const accounts = await accountsAt(ctx, address);
  // Whoever has a lost phone or mailbox must not get in under another name either.
  if (accounts.some((each) => each.isDisabled && each.isLinkRefused)) throw identityErrors.ACCOUNT_DISABLED();
  const linked = await ctx.db.findBy(Person, { id: Any(accounts.flatMap(({ personId }) => personId ?? [])) });
  const here = (await withoutTwins(ctx, accounts)).map((account) => {
    return { kind: 'account', account, person: linked.find(({ id }) => id === account.personId) } as const;
  });
  // After an unlink, only the office says whose the address is.
  if (accounts.some(({ isLinkRefused }) => isLinkRefused)) return here;

  const adults = (await adultsAt(ctx, address)).filter(({ person }) => !linked.some(({ id }) => id === person.id));
  let elsewhere = await accountsElsewhere(ctx, address, adults);
  // Anyone can type an address at sign-up, so a later claim on one that is in use shows only on the claimant's device.
  for (const used of elsewhere.some(({ person }) => !person) ? accounts : []) {
    if (await isUnused(ctx, used)) continue;
    elsewhere = elsewhere.filter(
      ({ account, person }) =>
        person ?? (account.createdAt < used.createdAt || isKnownDevice(ctx, signInProof(account))),
    );
  }
  const waiting = accounts.filter(({ personId, isDisabled }) => !personId && !isDisabled);
  const taken = await ctx.db.findBy(Account, { personId: Any(adults.map(({ person }) => person.id)) });
  const records: SignInOption[] = [];
  for (const adult of adults.filter(({ person }) => !taken.some(({ personId }) => personId === person.id))) {
    const isListed = [...here, ...elsewhere].some((option) => goesBy(option, personName(adult.person)));
    if (waiting.length > 0 && accounts.length === 1 && adults.length === 1) continue;
    if (isListed && !adult.isEstablished) continue;
    const option = await recordOption(ctx, adult, waiting);
    if (option.account || !waiting.some((account) => standsFor(account, adult, adults))) records.push(option);
  }
  const others = [...records, ...elsewhere];
  const isOffered = ({ account, person }: (typeof here)[number]): boolean =>
    !records.some((record) => record.account === account) &&
    (person?.status !== 'deceased' || here.length + others.length === 1);
  return [...here.filter(isOffered), ...others];
}
