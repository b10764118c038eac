import { fold } from '#platform/text/fold.ts';
import type { Language } from '#platform/text/locale.ts';

type Intent = 'join' | 'stop' | 'start' | 'help';

export interface Keyword {
  intent: Intent;
  language: Language;
  /** Twilio replies by itself to its English keywords, when they are typed with nothing around them. */
  isAnsweredByTwilio: boolean;
}

const WORDS: [Intent, Language, string[]][] = [
  ['join', 'en', ['HOME']],
  ['join', 'es', ['HOGAR', 'CASA']],
  ['stop', 'en', ['STOP', 'STOPALL', 'UNSUBSCRIBE', 'CANCEL', 'END', 'QUIT', 'REVOKE', 'OPTOUT']],
  ['stop', 'es', ['ALTO', 'PARAR', 'BAJA', 'CANCELAR']],
  ['start', 'en', ['START', 'UNSTOP']],
  ['help', 'en', ['HELP', 'INFO']],
  ['help', 'es', ['AYUDA']],
];

const OPT_OUT_TYPES = new Map<string | undefined, Intent>([
  ['STOP', 'stop'],
  ['START', 'start'],
  ['HELP', 'help'],
]);

/**
 * The keyword that a whole text is, whatever its case, accents, punctuation and emoji. A sentence that merely
 * contains one is for a person to read. `optOutType` is Twilio's own verdict, under Advanced Opt-Out.
 */
export function readKeyword(body: string, optOutType?: string): Keyword | undefined {
  // Symbols go first, because some of them, such as ™, decompose into letters.
  const word = fold(body.replace(/[^\p{L}\p{Nd}]|ℹ/gu, '')).toUpperCase();
  const [intent, language = 'en'] = WORDS.find(([, , words]) => words.includes(word)) ?? [];
  const verdict = OPT_OUT_TYPES.get(optOutType);
  if (verdict) return { intent: verdict, language, isAnsweredByTwilio: true };
  if (!intent) return undefined;
  const isAnsweredByTwilio = intent !== 'join' && language === 'en' && body.trim().toUpperCase() === word;
  return { intent, language, isAnsweredByTwilio };
}
