import { renderSVG } from 'uqr';
import { churchDetails } from '#modules/church';
import { signedInAs, type Context } from '#platform/context.ts';
import type { OptionalString } from '#platform/input.ts';
import { SecondFactor } from '../entities/second-factor.ts';
import { Session } from '../entities/session.ts';
import { identityErrors } from '../errors.ts';
import { rememberDevice } from '../known-devices.ts';
import { hasApp } from '../queries/second-factors.ts';
import { APP_ADDED, APP_REMOVED } from '../templates.ts';
import { bareCode, enrolmentUrl, isTotpSecret, newTotpSecret, stepOfCode, TOTP_KEY } from '../two-factor.ts';
import { notifyOwner } from './notify-owner.ts';
import { factorProof, proveWithCode } from './second-factor-codes.ts';
import {
  changeFactors,
  issueRecoveryCodes,
  renewRecoveryCodes,
  resetApp,
  turnOffIfLast,
  turnOnTwoFactor,
} from './two-factor.ts';

/** A replacement's secret is not stored until it is confirmed, so the present app works if it never is. */
export function beginAppEnrolment(ctx: Context, isReplacing: boolean): Promise<{ secret: string; qrCode: string }> {
  return changeFactors(ctx, async (tx, { id, email, phone }) => {
    const secret = newTotpSecret();
    if (!(await hasApp(tx, id))) await resetApp(tx, id, secret);
    else if (!isReplacing) throw identityErrors.TWO_FACTOR_ALREADY_ON();
    const svg = renderSVG(enrolmentUrl(secret, (await churchDetails(tx)).name, email ?? phone ?? ''), { border: 4 });
    return { secret, qrCode: `data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}` };
  });
}

function enrolApp(ctx: Context, code: string, replacement: OptionalString): Promise<string[]> {
  return changeFactors(ctx, async (tx, account) => {
    const accountId = account.id;
    const begun = await tx.db.findOneBy(SecondFactor, { accountId, isEnrolled: false });
    const secret = replacement ?? (begun ? tx.keyring.unseal(TOTP_KEY, begun.sealedSecret) : '');
    const lastStep = isTotpSecret(secret) && stepOfCode(secret, bareCode(code), tx.now);
    if (!lastStep) throw identityErrors.WRONG_SECOND_FACTOR('code');
    if (!account.hasTwoFactor) await turnOnTwoFactor(tx, account);
    const sealedSecret = tx.keyring.seal(TOTP_KEY, secret);
    await tx.db.update(SecondFactor, { accountId }, { sealedSecret, lastStep, isEnrolled: true });
    await tx.db.update(Session, { id: signedInAs(tx).sessionId }, { codeProvedAt: tx.now });
    rememberDevice(tx, factorProof({ sealedSecret }));
    await notifyOwner(tx, account, APP_ADDED);
    return issueRecoveryCodes(tx, accountId);
  });
}

/** Finishes enrolling an app or, given a code of the one that is enrolled, replaces the recovery codes. */
export async function confirmApp(ctx: Context, code: string, secret: OptionalString): Promise<string[]> {
  const caller = signedInAs(ctx);
  if (secret || !(await hasApp(ctx, caller.accountId))) return enrolApp(ctx, code, secret);
  await proveWithCode(ctx, caller, code);
  return renewRecoveryCodes(ctx);
}

export async function removeApp(ctx: Context, code: OptionalString): Promise<void> {
  if (typeof code === 'string') await proveWithCode(ctx, signedInAs(ctx), code);
  await changeFactors(ctx, async (tx, account) => {
    if (!account.hasTwoFactor) throw identityErrors.TWO_FACTOR_OFF();
    if (await hasApp(tx, account.id)) await notifyOwner(tx, account, APP_REMOVED);
    await resetApp(tx, account.id);
    await turnOffIfLast(tx, account);
  });
}
