import type { Bilingual, Language } from '../../platform/locale.ts';
import type { Account } from './entities/account.ts';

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

const NAMELESS: Bilingual = { en: 'A member', es: 'Un miembro' };

export function nameAmongMembers({ displayName, fullName, username }: Named, language: Language): string {
  return displayName || fullName || username || NAMELESS[language];
}

export function initials(account: Named): string {
  return initialsOf(account.fullName || shownName(account, 'en'));
}

export function initialsOf(name: string): string {
  const words = name.match(/[\p{L}\p{N}]\S*/gu) ?? [];
  return words
    .slice(0, 2)
    .map(([first = '']) => first.toUpperCase())
    .join('');
}

export function asUsername(text: string): string {
  return text.toLowerCase().replace(/\s+/g, '');
}

export function staffName({ fullName, email, phone }: Pick<Account, 'fullName' | 'email' | 'phone'>): string {
  return fullName ?? email ?? phone ?? '';
}
