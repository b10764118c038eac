import { randomUUID } from 'node:crypto';
import { allFunds } from '#modules/giving';
import type { Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import { LANGUAGES } from '#platform/text/locale.ts';
import type { GiftImportChoices } from './entities/gift-import.ts';
import type { GiftRow } from './read-gifts.ts';
import { fundKey } from './values.ts';

export interface FundMatch {
  /** As the file first spells it; empty for the rows that name none. */
  name: string;
  id: string;
  isNew: boolean;
}

export interface FundMatches {
  of: (name: string | null) => FundMatch;
  all: FundMatch[];
  /** How many funds the church would have. */
  countAfter: number;
}

/** Maps each name to the chosen fund, or to the fund of that name in either language, or to a new fund. */
export async function matchFunds(ctx: Context, gifts: GiftRow[], choices: GiftImportChoices): Promise<FundMatches> {
  const funds = await allFunds(ctx);
  const chosen = new Map(choices.funds?.map(({ name, fundId }) => [fundKey(name), fundId]));
  const named = new Map(funds.flatMap((fund) => LANGUAGES.map((language) => [fundKey(fund.name[language]), fund])));
  named.set('', found(funds.find(({ status }) => status === 'open')));
  const [byKey, bySpelling] = [new Map<string, FundMatch>(), new Map<string | null, FundMatch>()];

  function of(name: string | null): FundMatch {
    const seen = bySpelling.get(name);
    if (seen) return seen;
    const key = fundKey(name);
    const chosenId = chosen.get(key);
    const fund = chosenId
      ? found(
          funds.find(({ id }) => id === chosenId),
          'funds',
        )
      : named.get(key);
    const match = byKey.get(key) ?? { name: name ?? '', id: fund?.id ?? randomUUID(), isNew: !fund };
    byKey.set(key, match);
    bySpelling.set(name, match);
    return match;
  }

  for (const { lines } of gifts) for (const { fund } of lines) of(fund);
  const all = [...byKey.values()];
  return { of, all, countAfter: funds.length + all.filter(({ isNew }) => isNew).length };
}
