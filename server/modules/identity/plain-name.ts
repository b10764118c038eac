import { fold } from '#platform/text/fold.ts';

/** Emoji, check marks and other signs, and whatever is invisible or reorders the text around it. */
const ORNAMENTS =
  /[\p{So}\p{Me}\p{C}\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Default_Ignorable_Code_Point}]|(?!\p{ASCII})\p{Sm}/gu;

/** A word, or letters spaced out as in "S.T.A.F.F". A capital in the middle begins another word. */
const WORD =
  /(?:\p{L}[ .\-_·]+){3,}\p{L}(?!\p{L})|[\p{Lu}\p{N}\p{M}]*[\p{Ll}\p{Lo}\p{Lm}\p{N}\p{M}]+|[\p{Lu}\p{N}\p{M}]+/gu;
const CLAUSE = /[^()[\]{}<>,;:|/·•–—]+/gu;

/** Digits, and Cyrillic and Greek letters, that pass for Latin ones. */
const LOOK_ALIKES: Record<string, string> = {
  ...{ a: 'аαд4', c: 'сςϲ', d: 'ԁ', e: 'еε3', f: 'ғϝ', h: 'нһη', i: 'іιӏl1', l: 'іιӏi1', m: 'мμ', n: 'νηп' },
  ...{ o: 'оοσ0', p: 'рρ', r: 'гя', s: 'ѕ5', t: 'тτ7', u: 'υ', v: 'νѵ', y: 'уυ' },
};
/** These scripts have a look-alike for nearly every Latin letter, so their letters match as wildcards. */
const ANY_LETTER = /(?!\p{ASCII})[\p{sc=Latin}\p{sc=Cherokee}\p{sc=Lisu}\p{sc=Coptic}\p{sc=Cans}\p{sc=Armenian}]/gu;

const VOCABULARY = {
  role: `staff team equipo personal admin administrator administrador administradora moderator moderador moderadora
    office oficina official oficial verified verificado verificada treasurer tesorero tesorera secretary secretario
    secretaria`,
  /** Some are surnames too, as in "Ana Pastor". */
  title: `pastor pastora pastors pastores copastor ptr rev reverend reverendo reverenda minister ministro ministra deacon
    diacono diaconisa bishop obispo leader lider`,
  qualifier: `senior sr lead head associate assistant executive youth worship church principal general asociado asociada
    iglesia the your our real dr am im el la su soy de del of`,
};

type Kind = keyof typeof VOCABULARY | 'other';

const spell = (content: string): string => `[${content}${LOOK_ALIKES[content] ?? ''}*]`;

const PATTERNS = Object.entries(VOCABULARY).map(
  ([kind, words]) =>
    [kind as Kind, new RegExp(`^(?:${words.replace(/[a-z]/g, spell).replace(/\s+/g, '|')})$`)] as const,
);

function kindOf(word: string): Kind {
  const letters = fold(word).replace(/[^\p{L}\p{N}]/gu, '');
  // A word that is wholly Armenian is somebody's name.
  if (/^\p{sc=Armenian}+$/u.test(letters)) return 'other';
  const skeleton = letters.replace(ANY_LETTER, '*');
  return PATTERNS.find(([, pattern]) => pattern.test(skeleton))?.[0] ?? 'other';
}

/** "STaFf" is one word, and "PastorDavid" two. */
function wordsOf(clause: string): RegExpExecArray[] {
  const joined = clause.replace(/[\p{L}\p{N}\p{M}]+/gu, (word) =>
    kindOf(word) === 'other' ? word : '0'.repeat(word.length),
  );
  return [...joined.matchAll(WORD)].map((match) =>
    Object.assign(match, { 0: clause.slice(match.index, match.index + match[0].length) }),
  );
}

function withoutClaims(clause: string, isAside: boolean): string {
  const words = wordsOf(clause);
  const kinds = words.map(([word]) => kindOf(word));
  const isClaim = kinds.map((kind, at) => {
    const isSurname =
      !isAside && kinds[at - 1] === 'other' && !/^(senior|principal|general)$/i.test(words[at + 1]?.[0] ?? '');
    return kind === 'role' || (kind === 'title' && !isSurname);
  });
  if (!isClaim.includes(true)) return clause;
  if (isAside) return '';
  const isDropped = (at: number, step: number): boolean =>
    isClaim[at] === true || (kinds[at] === 'qualifier' && isDropped(at + step, step));
  return words.reduceRight(
    (text, { 0: word, index }, at) =>
      isDropped(at, 1) || isDropped(at, -1)
        ? text.slice(0, index) + text.slice(index + word.length).replace(/^\./, '')
        : text,
    clause,
  );
}

const withoutOrnaments = (text: string): string =>
  text
    .replace(/[™℠]/g, '')
    .normalize('NFKC')
    .replace(ORNAMENTS, '')
    .replace(/(\p{M}{2})\p{M}+/gu, '$1');

/**
 * A typed name as others see it: without symbols that imitate the staff badge or, unless they are staff, titles. It may
 * come out empty. It is applied on reading, so it follows changes of role.
 */
export function plainName(typed: string, { isStaff = false } = {}): string {
  const name = withoutOrnaments(typed).trim();
  const modest = isStaff ? name : name.replace(CLAUSE, (clause, index: number) => withoutClaims(clause, index > 0));
  const tidy =
    modest === typed ? modest : modest.replace(/[([{<][\s\p{P}]*[)\]}>]|^[\s,;:|/·•–—*-]+|[\s,;:|/·•–—*-]+$/gu, '');
  if (tidy !== name && !isStaff) return plainName(tidy);
  return tidy.replace(/\s+/g, ' ').trim();
}

/** Whether a line about oneself says "Senior pastor" or "Church staff", rather than merely mentioning one. */
export function claimsOffice(line: string): boolean {
  return (withoutOrnaments(line).match(CLAUSE) ?? [])
    .flatMap((clause) => clause.split(/[.!] /))
    .some((clause) => {
      const words = wordsOf(clause.replace(/^\s*I(?:['’]m| am)?\s/i, '').replace(/\p{L}+['’]s\b/gu, 'x'));
      const kinds = words.map(([word]) => kindOf(word)).filter((kind) => kind !== 'qualifier');
      return kinds[0] === 'title' || (kinds.length > 0 && !kinds.includes('other'));
    });
}
