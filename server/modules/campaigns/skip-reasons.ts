import type { Channel } from '#modules/messaging';
import { countsAsChild, wantsNews, type Person } from '#modules/people';

/** When several apply, the first is the one given. */
export const SKIP_REASONS = {
  deceased: { description: 'They have died.' },
  inactive: { description: 'They are inactive, and the audience did not name that status.' },
  child: { description: 'They are a child.' },
  noAddress: { description: 'They have no email address or, for a text, no phone.' },
  optedOut: { description: 'They unsubscribed, texted STOP, or switched this kind of message off.' },
  noConsent: { description: 'They never agreed to get texts.' },
  unconfirmed: { description: 'Their address was changed by someone who lacks a scope that the list needs.' },
  sharesAddress: { description: 'Someone with the same address gets the copy in their language.' },
};

export type SkipReason = keyof typeof SKIP_REASONS;

export interface Circumstances {
  channel: Channel;
  today: string;
  includesInactive: boolean;
  /** Addresses that opted out, whichever person has them now. */
  closedAddresses: Set<string>;
  /** The ids of people who have ever said yes or no to texts. */
  answered: Set<string>;
  /** The ids of people whose address is held for a scope that the list needs. */
  held: Set<string>;
}

export function addressOf(person: Person, channel: Channel): string | null {
  return channel === 'email' ? person.email : person.phone;
}

export function reasonToSkip(person: Person, circumstances: Circumstances): SkipReason | null {
  const { channel, today, includesInactive, closedAddresses, answered, held } = circumstances;
  const address = addressOf(person, channel);
  if (person.status === 'deceased') return 'deceased';
  if (person.status === 'inactive' && !includesInactive) return 'inactive';
  if (countsAsChild(person, today)) return 'child';
  if (!address) return 'noAddress';
  if (closedAddresses.has(address)) return 'optedOut';
  if (wantsNews(person, channel)) return held.has(person.id) ? 'unconfirmed' : null;
  return channel === 'email' || answered.has(person.id) ? 'optedOut' : 'noConsent';
}
