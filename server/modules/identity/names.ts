import { LRUCache } from 'lru-cache';
import { inEachLanguage, type Bilingual, type Language } from '#platform/text/locale.ts';
import type { Account } from './entities/account.ts';
import { plainName } from './plain-name.ts';

type Named = Pick<Account, 'username' | 'displayName' | 'fullName' | 'email'>;

const USER: Bilingual = { en: 'User', es: 'Usuario' };

export function shownName({ username, displayName, fullName, email }: Named, language: Language): string {
  return username || displayName || fullName || email?.split('@')[0] || USER[language];
}

/** How staff know the account: by its real name where it has one. */
export function officialName({ fullName, email, phone }: Pick<Account, 'fullName' | 'email' | 'phone'>): string {
  const address = email ?? phone ?? '';
  return fullName ? `${fullName} (${address})` : address;
}

export const NAMELESS: Bilingual = { en: 'A member', es: 'Un miembro' };

const STAFF_MARK: Bilingual = { en: 'Church team', es: 'Equipo de la iglesia' };

type Member = Pick<Account, 'username' | 'displayName' | 'fullName' | 'roles'>;

export const isStaff = ({ roles }: Pick<Account, 'roles'>): boolean => roles.length > 0;

/** Cached, because a search of the directory may need every member's name. */
const plainNames = new LRUCache<string, string>({ max: 10_000, memoMethod: (typed) => plainName(typed) });

export function nameAmongMembers(account: Member, language: Language): string {
  const { displayName, fullName, username } = account;
  // Signing up runs the name together as the username, where "Senior Pastor" would pass as one word.
  const isCopy = [displayName, fullName].some((name) => name && asUsername(name) === username);
  for (const typed of [displayName, fullName, isCopy ? null : username]) {
    const name = typed && (isStaff(account) ? plainName(typed, { isStaff: true }) : plainNames.memo(typed));
    if (name) return name;
  }
  return NAMELESS[language];
}

/**
 * A subject line or a text cannot show the staff badge, so it adds words that are stripped from everyone else's name.
 */
export function nameInMessages(account: Member): Bilingual {
  return inEachLanguage((language) => {
    const name = nameAmongMembers(account, language);
    return isStaff(account) ? `${name} (${STAFF_MARK[language]})` : name;
  });
}

export function initials(account: Named): string {
  return initialsOf(account.fullName || shownName(account, 'en'));
}

export function initialsOf(name: string): string {
  const words = name.match(/[\p{L}\p{N}]\S*/gu) ?? [];
  const initials = words
    .filter((word, index) => index === 0 || !/^(de|del|las?|los)$/.test(word))
    .slice(0, 2)
    .map(([first = '']) => first.toUpperCase());
  // In a script with no capitals, two letters read as a word.
  return initials.slice(0, /\p{Lo}/u.test(initials.join('')) ? 1 : 2).join('');
}

export function asUsername(text: string): string {
  return text.toLowerCase().replace(/\s+/g, '');
}

export function staffName({ fullName, email, phone }: Pick<Account, 'fullName' | 'email' | 'phone'>): string {
  return fullName ?? email ?? phone ?? '';
}
