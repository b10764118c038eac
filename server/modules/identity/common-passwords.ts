import { fold } from '../../platform/fold.ts';

/** About 270 million guesses, far beyond what the limits on wrong passwords allow. */
const FEWEST_BITS = 28;

/** What a bilingual church would think of first, and the list of leaked passwords ranks low or lacks. */
const CHURCH_WORDS = `admin administrador administrator aleluya amen amor bendicion bendiciones bible biblia blessed
  california change changeme christ church clave contrasena contrasenia cristo dios domingo espiritu faith god gracia
  grace hallelujah hola holy iglesia is jehova jesucristo jesus lord love loves me mi my oficina office pastor salmo
  santo secreto senor spirit sunday te teamo tequiero tesorero the treasurer welcome bienvenido ama es good`.split(
  /\s+/,
);

const RUNS = [
  'abcdefghijklmnopqrstuvwxyz',
  '012345678901234567890',
  '1234567891011121314151617181920',
  '112233445566778899',
  '111222333444555666777888999',
  'qwertyuiopasdfghjklzxcvbnm',
  '1qaz2wsx3edc4rfv5tgb6yhn7ujm',
  'qazwsxedcrfvtgbyhnujm',
  '1q2w3e4r5t6y7u8i9o0p',
  'a1b2c3d4e5f6g7h8i9',
  '!@#$%^&*()_+',
]
  .flatMap((run) => [run, [...run].reverse().join('')])
  .join('\n');

const LOOKALIKES: Record<string, string> = {
  '@': 'a',
  4: 'a',
  3: 'e',
  1: 'i',
  '!': 'i',
  0: 'o',
  $: 's',
  5: 's',
  7: 't',
};

/** A stretch of the password, and the bits that it takes to guess. */
type Piece = [start: number, length: number, bits: number];

function wordPieces(text: string, words: string[], bitsAt: (rank: number) => number): Piece[] {
  const spellings = new Set([text, text.replace(/./g, (sign) => LOOKALIKES[sign] ?? sign)]);
  const pieces: Piece[] = [];
  for (const spelling of spellings) {
    words.forEach((word, rank) => {
      for (let at = spelling.indexOf(word); at >= 0; at = spelling.indexOf(word, at + 1)) {
        pieces.push([at, word.length, bitsAt(rank)]);
      }
    });
  }
  return pieces;
}

/** One character, a year, a run along the alphabet or keyboard, or a repeat of what came just before. */
function patternPieces(text: string, at: number): Piece[] {
  const pieces: Piece[] = [[at, 1, /[a-z]/.test(text.charAt(at)) ? 4 : /[\d\s!._-]/.test(text.charAt(at)) ? 2.3 : 4.5]];
  if (/^(19|20)\d\d/.test(text.slice(at))) pieces.push([at, 4, 5]);
  for (let length = 3; at + length <= text.length && RUNS.includes(text.slice(at, at + length)); length += 1) {
    pieces.push([at, length, 4]);
  }
  for (let period = 1; period <= at; period += 1) {
    let length = 0;
    while (at + length < text.length && text[at + length] === text[at + length - period]) length += 1;
    if (length >= period) pieces.push([at, length, 1]);
  }
  return pieces;
}

/** Each name or address whole, without its spaces and signs, and word by word. */
function spellingsOf(name: string): string[] {
  const words = fold(name).match(/[a-z]+|\d+/g) ?? [];
  return [fold(name), words.join(''), ...words].filter((word) => word.length > 1);
}

/**
 * Whether the password is quickly guessed by joining leaked passwords, patterns and `ownWords`, which are the names
 * and addresses that an attacker would know. It finds the cheapest such joining, as zxcvbn does.
 */
export async function isCommonPassword(password: string, ownWords: string[]): Promise<boolean> {
  const { dictionary } = await import('@zxcvbn-ts/language-common');
  const text = fold(password);
  const words = [
    ...wordPieces(text, dictionary['passwords-common'], (rank) => Math.log2(rank + 2)),
    ...wordPieces(text, CHURCH_WORDS, () => 5),
    ...wordPieces(text, ownWords.flatMap(spellingsOf), () => 2),
  ];
  const cheapest = [0, ...Array<number>(text.length).fill(Infinity)];
  for (let at = 0; at < text.length; at += 1) {
    const before = cheapest[at] ?? Infinity;
    if (before >= FEWEST_BITS) continue;
    for (const [, length, bits] of [...words.filter(([start]) => start === at), ...patternPieces(text, at)]) {
      // One more bit for choosing the kind of piece.
      cheapest[at + length] = Math.min(cheapest[at + length] ?? Infinity, before + bits + 1);
    }
  }
  return (cheapest.at(-1) ?? 0) < FEWEST_BITS;
}
