import { answersTo, isSameName, splitName } from '#modules/people';
import type { Context } from '#platform/context.ts';
import { line, readFields, type OptionalString } from '#platform/input.ts';
import { addressesOf, isEmail, maskedAddress } from '../address.ts';
import { Account } from '../entities/account.ts';
import { identityErrors } from '../errors.ts';
import { accountsAt } from '../queries/accounts.ts';
import { goesBy, nameOf, signInOptions, type SignInOption } from '../queries/sign-in-options.ts';
import { WORDINGS } from '../templates.ts';
import { sendChallenge } from './challenges.ts';
import { spendCodeAllowance } from './code-allowance.ts';
import {
  enterAsNewPerson,
  enterAtOnce,
  enterExisting,
  enterNew,
  enterRecord,
  mayEnterAtOnce,
  type Elsewhere,
  type Entry,
  type Proof,
} from './enter-account.ts';
import { latestSignUp } from './pending-sign-up.ts';

/** The caller's part in "Who are you?". With none of it, nothing is asked. */
export interface Who {
  asksWho?: boolean | null;
  choiceId?: OptionalString;
  newName?: OptionalString;
}

export interface SignInChoice {
  id: string;
  name: string | null;
  hint: string | null;
  isNew: boolean;
  needsSecondCode: boolean;
}

export interface SecondCode {
  requestId: string;
  sentTo: string;
}

export type Decision = { choices: SignInChoice[] } | { enter: (tx: Context) => Promise<Entry | SecondCode> };

const idOf = ({ keyring }: Context, key: string): string => keyring.sign('sign-in-choice', key).slice(0, 22);

const keyOf = (option: SignInOption): string => (option.kind === 'record' ? option.person.id : option.account.id);

/** Someone may have mistyped the address at sign-up, so its holder is not told that account's name. */
const shownName = (option: SignInOption): string | null =>
  option.kind === 'elsewhere' && !option.person ? null : nameOf(option);

function hintFor(option: SignInOption, options: SignInOption[], address: string): string | null {
  const name = shownName(option);
  if (option.kind === 'elsewhere') return maskedAddress(addressesOf(option.account)[0] ?? '');
  if (name && !options.some((other) => other !== option && shownName(other) === name)) return null;
  const other = [option.account, option.person].flatMap((each) => (each ? addressesOf(each) : []));
  const own = other.find((each) => each !== address);
  return option.person?.birthDate?.match(/^\d{4}/)?.[0] ?? (own ? maskedAddress(own) : null);
}

function describe(ctx: Context, options: SignInOption[], address: string): SignInChoice[] {
  return options.map((option) => ({
    id: idOf(ctx, keyOf(option)),
    name: shownName(option),
    hint: hintFor(option, options, address),
    isNew: false,
    needsSecondCode: option.kind === 'elsewhere',
  }));
}

async function sendSecondCode(tx: Context, account: Account, provedAddress: string): Promise<SecondCode> {
  const [address = ''] = addressesOf(account);
  await spendCodeAllowance(tx, address);
  const request = { purpose: 'sign-in', address, provedAddress, accountId: account.id } as const;
  const requestId = await sendChallenge(tx, { ...request, language: account.language }, WORDINGS.signIn);
  return { requestId, sentTo: maskedAddress(address) };
}

async function enterOption(tx: Context, proof: Proof, option: SignInOption): Promise<Entry | SecondCode> {
  if (option.kind === 'account') return enterExisting(tx, proof, option.account);
  if (option.kind === 'record') return enterRecord(tx, proof, option);
  return (await enterAtOnce(tx, proof.address, option)) ?? sendSecondCode(tx, option.account, proof.address);
}

const isNamed = (option: SignInOption, name: string): boolean => isSameName(nameOf(option) ?? '', name);

/**
 * Opens nothing on the list, since a son may have his father's name. With the name of someone who signs in another way,
 * and may have lost it, the new account waits for the office.
 */
function enterByName(tx: Context, proof: Proof, options: SignInOption[], name: string): Promise<Entry> {
  const isElsewhere = options.some((option) => option.kind === 'elsewhere' && option.person && isNamed(option, name));
  return isElsewhere ? enterNew(tx, proof, name) : enterAsNewPerson(tx, proof, name);
}

/** She has passed over the accounts in her name, so she is not asked again. Anyone else's may be a housemate's. */
async function dropClaims({ db }: Context, address: string, { fullName }: Account): Promise<void> {
  const column = isEmail(address) ? 'unverifiedEmail' : 'unverifiedPhone';
  for (const account of await db.findBy(Account, { [column]: address })) {
    if (goesBy({ kind: 'account', account }, fullName))
      await db.update(Account, { id: account.id }, { [column]: null });
  }
}

/** The one account that signs in another way, if nobody else is listed but a record of the same name. */
function soleElsewhere(options: SignInOption[]): Elsewhere | undefined {
  const only = options.find((option) => option.kind === 'elsewhere');
  const isHers = (option: SignInOption): boolean =>
    option === only || (option.kind === 'record' && !only?.person && goesBy(option, only?.account.fullName ?? null));
  return options.length <= 2 && options.every(isHers) ? only : undefined;
}

/** Without a question: the address's first account, or else a new one. */
async function enterUnasked(tx: Context, proof: Proof, options: SignInOption[]): Promise<Entry> {
  const elsewhere = soleElsewhere(options);
  const joined = elsewhere && (await enterAtOnce(tx, proof.address, elsewhere));
  if (joined) return joined;
  const accounts = await accountsAt(tx, proof.address);
  const offered = accounts.filter(({ id }) => options.some(({ account }) => account?.id === id));
  const named = offered.find((account) => goesBy({ kind: 'account', account }, proof.signUp?.fullName ?? null));
  const account = named ?? offered[0] ?? accounts[0];
  return account ? enterExisting(tx, proof, account) : enterNew(tx, proof);
}

function needsQuestion(options: SignInOption[], signUpName: string | null): boolean {
  const hasAccount = options.some(({ kind }) => kind === 'account');
  // Once she has an account, a form that someone sent with her address is no reason to ask her at every sign-in.
  const [only, another] = options.filter((each) => !hasAccount || each.kind !== 'record' || each.isEstablished);
  if (!only) return false;
  if (another || only.kind === 'elsewhere') return true;
  return Boolean(signUpName && nameOf(only) && !isNamed(only, signUpName));
}

async function enterAnswer(
  tx: Context,
  proof: Proof,
  options: SignInOption[],
  answer: SignInOption | string,
): Promise<Entry | SecondCode> {
  const isName = typeof answer === 'string';
  const isSignedUp = isName && answersTo(splitName(proof.signUp?.fullName ?? null), splitName(answer));
  const entry = isName
    ? await enterByName(tx, isSignedUp ? proof : { ...proof, signUp: null }, options, answer)
    : await enterOption(tx, proof, answer);
  if ('account' in entry && (isName || answer.kind !== 'elsewhere')) await dropClaims(tx, proof.address, entry.account);
  return entry;
}

/** A sign-up from another device may be a stranger's, so only its name is offered. */
async function withAnySignUp(ctx: Context, proof: Proof): Promise<Proof> {
  const signUp = proof.signUp ? null : (await latestSignUp(ctx, proof.address))?.pendingAccount;
  return signUp ? { ...proof, signUp, isRequester: false } : proof;
}

/** Call only once the address is proved, so that a stranger learns no names. It changes nothing itself. */
export async function decide(ctx: Context, given: Proof, { asksWho, choiceId, newName }: Who): Promise<Decision> {
  const { address } = given;
  const options = await signInOptions(ctx, address);
  const isAnswered = Boolean(choiceId) || typeof newName === 'string';
  if (!asksWho && !isAnswered) return { enter: (tx) => enterUnasked(tx, given, options) };

  const proof = options.length === 0 ? await withAnySignUp(ctx, given) : given;
  const name = proof.signUp?.fullName ?? null;
  const newcomer = options.some((option) => goesBy(option, name)) ? null : name;
  if (isAnswered) {
    const chosen = options.find((option) => idOf(ctx, keyOf(option)) === choiceId);
    const answer = choiceId
      ? (chosen ?? (newcomer && choiceId === idOf(ctx, newcomer) && newcomer))
      : readFields({ newName }, { newName: line(120) }).newName;
    if (!answer) throw identityErrors.CHOICE_GONE();
    return { enter: (tx) => enterAnswer(tx, proof, options, answer) };
  }

  const elsewhere = soleElsewhere(options);
  if (elsewhere && (await mayEnterAtOnce(ctx, address, elsewhere)))
    return { enter: (tx) => enterOption(tx, proof, elsewhere) };
  if (proof === given && !needsQuestion(options, name)) {
    const [first] = options;
    return { enter: (tx) => (first ? enterOption(tx, proof, first) : enterNew(tx, proof)) };
  }
  const choices = describe(ctx, options, address);
  if (newcomer)
    choices.push({ id: idOf(ctx, newcomer), name: newcomer, hint: null, isNew: true, needsSecondCode: false });
  return { choices };
}
