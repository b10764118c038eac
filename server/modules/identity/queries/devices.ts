import Bowser from 'bowser';
import { MoreThan } from 'typeorm';
import { signedInAs, type Context } from '#platform/context.ts';
import { Session } from '../entities/session.ts';
import { owesSecondFactor } from '../two-factor.ts';
import { ownAccount } from './accounts.ts';

export interface Device {
  id: string;
  name: string | null;
  lastActiveAt: Date;
  isCurrent: boolean;
}

export function deviceName(userAgent: string): string | null {
  if (!userAgent) return null;
  const { browser, os } = Bowser.parse(userAgent);
  return [browser.name, os.name].filter(Boolean).join(' · ') || null;
}

export async function ownDevices(ctx: Context): Promise<Device[]> {
  const { accountId, sessionId } = signedInAs(ctx);
  const where = { accountId, expiresAt: MoreThan(ctx.now) };
  const sessions = await ctx.db.find(Session, { where, order: { refreshedAt: 'DESC' }, take: 100 });
  const account = await ownAccount(ctx);
  const signedIn = sessions.filter((session) => !owesSecondFactor(account, session));
  return signedIn.map(({ id, userAgent, refreshedAt }) => ({
    id,
    name: deviceName(userAgent),
    lastActiveAt: refreshedAt,
    isCurrent: id === sessionId,
  }));
}
