import type { Language } from '../../platform/locale.ts';
import { nameAmongMembers, type Account } from '../identity/index.ts';

/** Anyone on the internet can read the chat, so a full name is cut to "Rosa M." unless the member chose how to appear. */
export function chatName(account: Account, language: Language): string {
  const [first, second] = account.fullName?.split(' ') ?? [];
  if (account.displayName || !first || !second) return nameAmongMembers(account, language);
  const [initial] = account.fullName?.slice(first.length).match(/\p{Lu}/u) ?? second.toUpperCase();
  return `${first} ${initial}.`;
}
