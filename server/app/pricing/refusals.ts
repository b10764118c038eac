import { GraphQLError } from 'graphql';
import { MOST_COST } from '#platform/access/reading-budget.ts';
import type { Bilingual, Language } from '#platform/text/locale.ts';

export const QUERY_LIMITS = {
  characters: 100_000,
  tokens: 2000,
  selections: 2000,
  depth: 10,
  aliases: 15,
  aliasLength: 100,
  cost: MOST_COST,
};

type Limit = keyof typeof QUERY_LIMITS;

const WORDING: Record<Limit, Bilingual> = {
  characters: {
    en: 'The query is too long. The limit is # characters; send long texts as variables.',
    es: 'La consulta es muy larga. El límite es de # caracteres; envíe los textos largos como variables.',
  },
  tokens: {
    en: 'The query is too long. The limit is # tokens.',
    es: 'La consulta es muy larga. El límite es de # tokens.',
  },
  selections: {
    en: 'With its fragments written out, the query is too long. The limit is # fields and fragments.',
    es: 'Con sus fragmentos desplegados, la consulta es muy larga. El límite es de # campos y fragmentos.',
  },
  depth: {
    en: 'The query is too deep. The limit is # levels.',
    es: 'La consulta es muy profunda. El límite es de # niveles.',
  },
  aliases: {
    en: 'The query has too many aliases. The limit is #.',
    es: 'La consulta tiene demasiados alias. El límite es de #.',
  },
  aliasLength: {
    en: 'An alias is too long. The limit is # characters.',
    es: 'Un alias es muy largo. El límite es de # caracteres.',
  },
  cost: {
    en: 'The query asks for too much. The limit is a cost of #. Ask for fewer rows or fields at a time.',
    es: 'La consulta pide demasiado. El límite es un costo de #. Pida menos filas o campos a la vez.',
  },
};

export const INVALID = 'GRAPHQL_VALIDATION_FAILED';

/** A query that is refused before it runs. */
export class PastLimit extends GraphQLError {
  constructor(
    private readonly limit: Limit,
    params: { limit?: number; cost?: number } = {},
  ) {
    const code = limit === 'characters' || limit === 'tokens' ? 'GRAPHQL_PARSE_FAILED' : INVALID;
    super(limit, { extensions: { code, params: { limit: QUERY_LIMITS[limit], ...params } } });
  }

  inLanguage(language: Language): string {
    return WORDING[this.limit][language].replace('#', String((this.extensions.params as { limit: number }).limit));
  }
}

/** The parser's token limit throws a plain syntax error, recognisable only by its message. */
export function asPastLimit(error: GraphQLError): PastLimit | undefined {
  if (error instanceof PastLimit) return error;
  return error.message.startsWith('Syntax Error: Document contains more') ? new PastLimit('tokens') : undefined;
}
