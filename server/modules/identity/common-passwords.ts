import type { ZxcvbnFactory } from '@zxcvbn-ts/core';
import { fold } from '#platform/text/fold.ts';

/** Far beyond what the limits on wrong passwords allow. */
const FEWEST_GUESSES = 200_000_000;

/** What a bilingual church would think of first, and the list of leaked passwords ranks low or lacks. */
const CHURCH_WORDS = `admin administrador administrator aleluya amen amor bendicion bendiciones bible biblia blessed
  california change changeme christ church clave contrasena contrasenia cristo dios domingo espiritu faith god gracia
  grace hallelujah hola holy iglesia is jehova jesucristo jesus lord love loves me mi my oficina office pastor salmo
  santo secreto senor spirit sunday te teamo tequiero tesorero the treasurer welcome bienvenido ama es good`;

let estimator: Promise<ZxcvbnFactory> | undefined;

async function loadEstimator(): Promise<ZxcvbnFactory> {
  const { ZxcvbnFactory } = await import('@zxcvbn-ts/core');
  const { dictionary, adjacencyGraphs } = await import('@zxcvbn-ts/language-common');
  return new ZxcvbnFactory({
    dictionary: { ...dictionary, church: CHURCH_WORDS.split(/\s+/) },
    graphs: adjacencyGraphs,
    // Caps the work, since anyone can send a password and the cost grows fast with length and substitutions.
    maxLength: 40,
    l33tMaxSubstitutions: 20,
  });
}

/** Case, accents and spaces are the first things that a guesser varies. */
const bare = (text: string): string => fold(text).replace(/\s+/g, '');

/** Each name or address whole, without its signs, and word by word. */
function spellingsOf(name: string): string[] {
  const words = fold(name).match(/[a-z]+|\d+/g) ?? [];
  return [bare(name), words.join(''), ...words];
}

/** `ownWords` are the names and addresses that a guesser would know. */
export async function isCommonPassword(password: string, ownWords: string[]): Promise<boolean> {
  const { guesses } = (await (estimator ??= loadEstimator())).check(bare(password), ownWords.flatMap(spellingsOf));
  return guesses < FEWEST_GUESSES;
}
