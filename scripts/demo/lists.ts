import type { Context } from '#platform/context.ts';
import { createList } from '#server/modules/lists/actions/lists.ts';
import type { GivenRules } from '#server/modules/lists/queries/read-rules.ts';

const LISTS: Record<string, GivenRules['conditions']> = {
  'Women over 60 who prefer Spanish and are in no group': [
    { criterion: 'gender', operator: 'is', values: ['female'] },
    { criterion: 'age', operator: 'over', values: ['60'] },
    { criterion: 'language', operator: 'is', values: ['es'] },
    { criterion: 'groups', operator: 'isSet', isNegated: true },
  ],
  'Cumpleaños de este mes': [{ criterion: 'birthday', operator: 'thisMonth' }],
  'Background checks to renew': [{ criterion: 'backgroundCheckExpiresOn', operator: 'isPast' }],
  'Gave in the last 90 days': [
    { criterion: 'giving', operator: 'isSet', during: { operator: 'inLastDays', values: ['90'] } },
  ],
};

/** The office sees two of them, a pastor three and an administrator all four. */
export async function addSampleLists(ctx: Context): Promise<void> {
  for (const [name, conditions] of Object.entries(LISTS)) {
    await createList(
      { ...ctx, operation: { name: 'peopleListCreate', isAudited: false } },
      { name, rules: { conditions } },
    );
  }
}
