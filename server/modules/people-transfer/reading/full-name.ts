import { nameSuffix } from '#modules/people';
import { fold } from '#platform/text/fold.ts';

export interface SplitName {
  firstName: string;
  lastName: string;
  /** The words could be divided another way. */
  isDoubtful: boolean;
}

const TITLE = /^(mrs?|ms|miss|dra?|rev|pastora?|sra?|srta|hn[oa]|herman[oa])\.?$/;
const SUFFIXES = 'jr|sr|ii|iii|iv|2nd|3rd|4th|junior|senior|hijo|padre';
const SUFFIX = new RegExp(String.raw`^(\(?(${SUFFIXES})\.?\)?|\([hp]\.?\))$`, 'i');
/** Junior is a given name too. */
const GIVEN_NAME = /^junior$/i;
const PARTICLE = /^(de|del|la|las|los|van|von|der|da|di|san|st\.?|mc)$/;
const GIVEN_PHRASE =
  /^(del (carmen|rosario|pilar|socorro|refugio)|de (jesus|dios|lourdes|guadalupe|los angeles|la luz)) ./;

/** Common as a second given name, and rare as a surname. */
const SECOND_GIVEN_NAMES = new Set(
  `alberto alejandra alejandro alicia ana andres angel ann anna anne antonio beatriz beth carlos carmen cristina david
  eduardo elena elizabeth enrique esther eugenia fernanda fernando francisco gabriel grace guadalupe ignacio ines isabel
  jane javier jean jesus jo jose juan kay laura louise lucia luis luisa lynn mae manuel maria marie mary michael miguel
  pablo patricia paul paula pedro rafael ramon rosa rose sofia sue teresa victoria`.split(/\s+/),
);

export const isSuffix = (word: string): boolean => SUFFIX.test(word);

interface Named {
  firstName: string;
  lastName: string;
  suffix: string | null;
}

/** Moves the "Jr." of "Tull, Jr." or "Amos Jr." to the suffix. A name of one word stays. */
export function withSuffixApart<Name extends Named>(name: Name): Name {
  for (const part of ['lastName', 'firstName'] as const) {
    const at = Math.max(name[part].lastIndexOf(' '), name[part].lastIndexOf(','));
    const word = name[part].slice(at + 1);
    if (at < 1 || !SUFFIX.test(word) || (part === 'firstName' && GIVEN_NAME.test(word))) continue;
    const suffix = name.suffix ?? nameSuffix(word.replace(/^\((.{3,})\)$/, '$1'));
    return { ...name, [part]: name[part].slice(0, at).replace(/[ ,]+$/, ''), suffix };
  }
  return name;
}

/** Divides "Muñoz, José" at its comma, and "José Luis Muñoz" by what its words usually are. */
export function splitFullName(fullName: string): SplitName {
  const parts = fullName.split(',').map((part) => part.trim());
  const suffixes = parts.slice(1).filter((part) => SUFFIX.test(part));
  const [before = '', ...after] = parts.filter((part) => part && !suffixes.includes(part));
  if (after.length > 0) {
    return { firstName: after.join(' '), lastName: [before, ...suffixes].join(' '), isDoubtful: after.length > 1 };
  }
  const words = before.split(' ');
  if (words.length > 2 && TITLE.test(fold(words[0] ?? ''))) words.shift();
  if (words.length > 2 && SUFFIX.test(words.at(-1) ?? '')) suffixes.unshift(...words.splice(-1));
  const rest = words.slice(1).map(fold);
  const [second = ''] = rest;
  const phrase = GIVEN_PHRASE.exec(rest.join(' '))?.[1];
  const isGiven = rest.length > 1 && (SECOND_GIVEN_NAMES.has(second) || /^\p{L}\.?$/u.test(second));
  const isPlain = rest.length < 2 || PARTICLE.test(second);
  const isCouple = rest.length > 2 && /^(&|and|y)$/.test(second);
  let given = isGiven || (!isPlain && rest.length > 2) ? 2 : 1;
  if (phrase) given = 1 + phrase.split(' ').length;
  if (isCouple) given = 3;
  return {
    firstName: words.slice(0, given).join(' '),
    lastName: [...words.slice(given), ...suffixes].join(' '),
    isDoubtful: !isGiven && !isPlain && !isCouple,
  };
}
