import { fold } from '#platform/text/fold.ts';

export interface SplitName {
  firstName: string;
  lastName: string;
  /** The words could be divided another way. */
  isDoubtful: boolean;
}

const TITLE = /^(mrs?|ms|miss|dra?|rev|pastora?|sra?|srta|hn[oa]|herman[oa])\.?$/;
const SUFFIX = /^(jr|sr|ii|iii|iv)\.?$/i;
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
