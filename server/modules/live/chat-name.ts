import { isStaff, NAMELESS, plainName, type Account } from '#modules/identity';
import { fold } from '#platform/text/fold.ts';
import type { Language } from '#platform/text/locale.ts';

const wordsOf = (name: string): string[] => fold(name).match(/[\p{L}\p{N}]+/gu) ?? [];

/** One that its owner typed, and that is not their real name again, as after correcting a slip in both fields. */
function hasNickname({ displayName, isDisplayNameChosen, fullName, username }: Account): boolean {
  if (!displayName || !isDisplayNameChosen || !fullName) return false;
  const [shown, [given, ...family]] = [wordsOf(displayName), wordsOf(fullName)];
  const isCopy = shown[0] === given || shown.join('') === wordsOf(username ?? '').join('');
  return !isCopy && !shown.some((word) => family.includes(word));
}

/** A browser may have filled in an email address as the name, and some write "Ruiz, Noemi", "noemi_ruiz" or "NoemiRuiz". */
function inSpokenOrder(name: string): string {
  return name
    .replace(/@\S*/g, '')
    .replace(/(?<=\p{L})[._](?=\p{L}{2})/gu, ' ')
    .replace(/^([^\s,]+),\s*(.+)/, '$2 $1')
    .trim()
    .replace(/^(\p{L}{2,}?\p{Ll})(\p{Lu}\S+)$/u, '$1 $2');
}

/** Anyone on the internet can read the chat, so a name is cut to "Rosa M." unless it is a nickname. */
export function chatName(account: Account, language: Language): string {
  const shown = (typed: string | null): string => plainName(typed ?? '', { isStaff: isStaff(account) });
  const displayName = shown(account.displayName);
  if (displayName && hasNickname(account)) return displayName;
  const name = inSpokenOrder(displayName || shown(account.fullName));
  if (!name) return NAMELESS[language];
  const [first = '', ...rest] = name.split(' ');
  const family = rest.join(' ');
  const [initial] = family.match(/\p{Lu}/u) ?? family.match(/\p{L}/u) ?? [];
  return initial ? `${first} ${initial.toUpperCase()}.` : first;
}
