import { ApolloArmor } from '@escape.tech/graphql-armor';
import type { Bilingual, Language } from '../platform/locale.ts';

export const MAX_TOKENS = 2000;

/** The libraries word these in English, as syntax errors, with nothing else to know them by. */
const REFUSALS: [pattern: RegExp, wording: Bilingual][] = [
  [
    /^Syntax Error: Document contains more tha[nt] (\d+).*/,
    {
      en: 'The query is too long. The limit is $1 tokens.',
      es: 'La consulta es muy larga. El límite es de $1 tokens.',
    },
  ],
  [
    /^Syntax Error: Query depth limit of (\d+).*/,
    {
      en: 'The query is too deep. The limit is $1 levels.',
      es: 'La consulta es muy profunda. El límite es de $1 niveles.',
    },
  ],
  [
    /^Syntax Error: Aliases limit of (\d+).*/,
    {
      en: 'The query has too many aliases. The limit is $1.',
      es: 'La consulta tiene demasiados alias. El límite es de $1.',
    },
  ],
  [
    /^Syntax Error: Query Cost limit of (\d+).*/,
    {
      en: 'The query asks for too much. The limit is a cost of $1.',
      es: 'La consulta pide demasiado. El límite es un costo de $1.',
    },
  ],
];

/** Any other message is returned as it is. */
export function wordQueryLimit(message: string, language: Language): string {
  return REFUSALS.reduce((text, [pattern, wording]) => text.replace(pattern, wording[language]), message);
}

/** The same for Apollo and for the stream of subscriptions. */
export function queryLimits(): ReturnType<ApolloArmor['protect']> {
  return new ApolloArmor({
    // Flattened, so that a query counts the same whether or not it is written with fragments.
    maxDepth: { n: 10, flattenFragments: true },
    maxAliases: { n: 15 },
    // The parser counts them itself, and its refusal can be translated.
    maxTokens: { enabled: false },
    costLimit: { maxCost: 30_000, flattenFragments: true },
    blockFieldSuggestion: { enabled: false },
  }).protect();
}
