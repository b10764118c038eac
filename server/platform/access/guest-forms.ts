import type { Context } from '#platform/context.ts';
import { sourceOf } from '#platform/http/network.ts';
import { DAILY_TEXTS, isTextable } from '#platform/providers/text-limits.ts';
import { hasAllowance, spendAttempt, type RateLimit } from './rate-limit.ts';

const DAY = 24 * 60;

/** The limit for a network is wide because a whole congregation shares the church's Wi-Fi. */
const FORM_LIMITS = {
  formsFromSource: { name: 'form-network', attempts: 2000, minutes: 60 },
  formsForAddress: { name: 'form-address', attempts: 10, minutes: 60 },
  confirmationsToAddress: { name: 'form-confirm-address', attempts: 4, minutes: DAY },
  emailConfirmations: { name: 'form-confirm-emails', attempts: 1000, minutes: DAY },
  textConfirmations: DAILY_TEXTS.confirmations,
} satisfies Record<string, RateLimit>;

const MOST_LINKS = 2;

export function countForm(ctx: Context): Promise<void> {
  return spendAttempt(ctx, FORM_LIMITS.formsFromSource, sourceOf(ctx));
}

/** Counted for each source, so that nobody can use up another's forms from elsewhere by typing their address. */
export function countFormFor(ctx: Context, address: string | null): Promise<void> {
  return spendAttempt(ctx, FORM_LIMITS.formsForAddress, `${sourceOf(ctx)} ${address}`);
}

export function countLinks(text: string): number {
  return text.match(/https?:\/\/(?:www\.)?|\bwww\./gi)?.length ?? 0;
}

/** `website` is a field that people never see. What looks like spam is kept aside, in case this is wrong. */
export function looksLikeSpam(website: string | null | undefined, words: (string | null | undefined)[]): boolean {
  return Boolean(website?.trim()) || countLinks(words.join(' ')) > MOST_LINKS;
}

/** Anyone can type any address, so confirmations are rate-limited. */
export async function mayConfirm(ctx: Context, channel: 'email' | 'text', address: string): Promise<boolean> {
  if (channel === 'text' && !isTextable(ctx, address)) return false;
  return (
    (await hasAllowance(ctx, FORM_LIMITS.confirmationsToAddress, address)) &&
    hasAllowance(ctx, FORM_LIMITS[`${channel}Confirmations`], 'site')
  );
}
