import { spellBirthDate } from '#modules/people';
import type { Context } from '#platform/context.ts';
import { formatDollars } from '#platform/money/dollars.ts';
import type { Bilingual } from '#platform/text/locale.ts';
import { inLanguage } from '#platform/text/translation.ts';
import { COMPARISONS, PERIODS, type Phrase } from '../comparisons.ts';
import type { Criterion } from '../criterion.ts';
import type { Condition, Rules } from '../rules.ts';
import { catalogOf, loadOptions } from './criteria.ts';

const DELETED_FIELD: Bilingual = { en: 'A field that was deleted', es: 'Un campo que se eliminó' };
const DELETED_OPTION: Bilingual = { en: '(no longer exists)', es: '(ya no existe)' };
const JOINERS: Record<Rules['match'], Bilingual> = {
  all: { en: ' · ', es: ' · ' },
  any: { en: ' · or · ', es: ' · o · ' },
};

async function nameOptions(ctx: Context, criterion: Criterion, values: string[]): Promise<string> {
  const options = 'isOpen' in criterion ? null : await loadOptions(ctx, criterion.key);
  const names = values.map((value) =>
    options ? inLanguage(options.find((each) => each.value === value)?.label ?? DELETED_OPTION, ctx.language) : value,
  );
  return new Intl.ListFormat(ctx.language, { type: 'disjunction' }).format(names);
}

function phrase({ language }: Context, { wording, takes }: Phrase, values: string[], isNegated = false): string {
  const spelled = values.map((value) => {
    if (takes === 'cents') return formatDollars(Number(value), 'short');
    return takes === 'day' ? spellBirthDate(value, language) : value;
  });
  return wording[language][isNegated ? 1 : 0].replace(/…/g, () => spelled.shift() ?? '');
}

async function describeCondition(ctx: Context, condition: Condition): Promise<string> {
  const { operator, values, isNegated, among, during } = condition;
  const criterion = (await catalogOf(ctx)).criteria.get(condition.criterion);
  const comparison = criterion && COMPARISONS[criterion.kind][operator];
  if (!comparison) return DELETED_FIELD[ctx.language];
  const named = comparison.takes === 'options' ? [await nameOptions(ctx, criterion, values)] : values;
  const where = among.length > 0 ? ` (${await nameOptions(ctx, criterion, among)})` : '';
  const period = during && PERIODS[during.operator];
  const when = period ? ` ${phrase(ctx, period, during.values)}` : '';
  return `${inLanguage(criterion.label, ctx.language)}${where}: ${phrase(ctx, comparison, named, isNegated)}${when}`;
}

/** In the request's language. It checks no scope. */
export async function describeRules(ctx: Context, { match, conditions }: Rules): Promise<string> {
  const phrases = await Promise.all(conditions.map((condition) => describeCondition(ctx, condition)));
  return phrases.join(JOINERS[match][ctx.language]);
}
