import { fold } from '#platform/text/fold.ts';
import type { Language } from '#platform/text/locale.ts';

const COMMON_WORDS: Record<Language, string[]> = {
  en: 'the and for my our please pray prayer that who with is to of will she i we thank god'.split(' '),
  es: 'el la los las y por para mi mis que de con en su favor oren oracion pido gracias dios'.split(' '),
};

/** Detected from the text, since the author's language setting could identify them. A moderator can correct it. */
export function languageOf(text: string): Language {
  const words = fold(text).match(/\p{L}+/gu) ?? [];
  const count = (language: Language): number => words.filter((word) => COMMON_WORDS[language].includes(word)).length;
  return count('es') + Number(/[ñ¿¡áéíóú]/i.test(text)) > count('en') ? 'es' : 'en';
}
