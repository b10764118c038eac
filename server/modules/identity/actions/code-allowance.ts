import { MoreThan } from 'typeorm';
import { churchDetails } from '#modules/church';
import { sendEmail, sendText } from '#modules/messaging';
import { hasAllowance, minutesToWait, type Counter } from '#platform/access/rate-limit.ts';
import { advisoryLock, inTransaction, type Context } from '#platform/context.ts';
import { networkOf } from '#platform/http/network.ts';
import { DAILY_TEXTS, isTextable } from '#platform/providers/text-limits.ts';
import { isEmail } from '../address.ts';
import type { Account } from '../entities/account.ts';
import { Challenge } from '../entities/challenge.ts';
import { identityErrors } from '../errors.ts';
import { isKnownDevice, signInProof } from '../known-devices.ts';
import { LIMITS } from '../limits.ts';
import { accountsAt } from '../queries/accounts.ts';
import { SPARE_LINK } from '../templates.ts';
import { createChallenge } from './challenges.ts';

function knownDeviceCounters(address: string): Counter[] {
  const own: Counter = [LIMITS.codesOnKnownDevices, address];
  return isEmail(address) ? [own] : [own, [DAILY_TEXTS.knownDeviceCodes, 'site']];
}

function strangersCounters(ctx: Context, address: string): Counter[] {
  const counters: Counter[] = [
    [LIMITS.codesFromOneNetwork, `${address} ${networkOf(ctx)}`],
    [LIMITS.codesForNetwork, networkOf(ctx)],
  ];
  if (isEmail(address)) return [...counters, [LIMITS.codesForEmail, address]];
  return [...counters, [LIMITS.codesForPhone, address], [DAILY_TEXTS.codes, 'site']];
}

/**
 * Lets the owner sign in while codes are rate-limited. The link has no code to guess and only one is valid at a time,
 * so a stranger can neither use it up nor flood the owner.
 */
function sendSpareLink(ctx: Context, { language }: Account, address: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const spare = { purpose: 'spare-link', address } as const;
    await advisoryLock(tx, `spare-link ${address}`);
    if (await tx.db.existsBy(Challenge, { ...spare, expiresAt: MoreThan(tx.now) })) return;
    if (!(await hasAllowance(tx, LIMITS.spareLinks, address))) return;
    const { link } = await createChallenge(tx, { ...spare, language, minutes: 24 * 60 });
    const { subject, opening, button, footnote, text } = SPARE_LINK[language];
    const envelope = { to: address, language, urgency: 'code' } as const;
    if (!isEmail(address)) return void (await sendText(tx, envelope, text(link)));
    await sendEmail(tx, envelope, {
      subject: subject((await churchDetails(tx)).name),
      paragraphs: [opening],
      button: { label: button, url: link },
      footnote,
    });
  });
}

/** Call before sending any link or code. To a stranger it answers alike whether or not the address has an account. */
export async function spendCodeAllowance(ctx: Context, address: string): Promise<void> {
  if (!isEmail(address) && !isTextable(ctx, address)) throw identityErrors.NUMBER_NOT_TEXTED('phone');
  const accounts = await accountsAt(ctx, address);
  const isKnown = accounts.some((account) => isKnownDevice(ctx, signInProof(account)));
  const minutes = await minutesToWait(ctx, isKnown ? knownDeviceCounters(address) : strangersCounters(ctx, address));
  if (!minutes) return;
  const account = accounts.find(({ isDisabled }) => !isDisabled);
  if (account) await sendSpareLink(ctx, account, address);
  throw identityErrors.CODES_PAUSED(undefined, { minutes });
}
