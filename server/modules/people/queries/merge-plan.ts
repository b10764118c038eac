import type { Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import { inLanguage } from '#platform/text/translation.ts';
import { spellCustomValue } from '../custom-values.ts';
import { Consent } from '../entities/consent.ts';
import { Household } from '../entities/household.ts';
import type { Person } from '../entities/person.ts';
import { peopleErrors } from '../errors.ts';
import { detailsSetAside, mergedPerson, type SetAside } from '../merging.ts';
import { describeSetAside } from '../wording.ts';
import { customValuesOf, visibleCustomFields } from './custom-fields.ts';
import { findPerson } from './people.ts';

export interface MergePlan {
  from: Person;
  into: Person;
  result: Person;
  setAside: SetAside[];
  /** Apart from the rest, since each field has its own audience. */
  customSetAside: Person['customValues'];
}

async function hasRefusedTexts({ db }: Context, { id, wantsTexts }: Person): Promise<boolean> {
  if (wantsTexts) return false;
  const last = await db.findOne(Consent, { where: { personId: id, channel: 'text' }, order: { createdAt: 'DESC' } });
  return last !== null && last.source !== 'newNumber';
}

async function householdSetAside({ db }: Context, id: string): Promise<SetAside> {
  const { name, street, city, region, postalCode } = await db.findOneOrFail(Household, {
    where: { id },
    withDeleted: true,
  });
  return { detail: 'household', value: [name, street, city, region, postalCode].filter(Boolean).join(', ') };
}

/** The preview shows this, and the merge carries it out. */
export async function planMerge(ctx: Context, ids: { fromId: string; intoId: string }): Promise<MergePlan> {
  const from = found(await findPerson(ctx, ids.fromId));
  const into = found(await findPerson(ctx, ids.intoId));
  if (from.id === into.id) throw peopleErrors.SAME_PERSON();
  if (from.isOrganization !== into.isOrganization && [from, into].some(({ firstName }) => firstName)) {
    throw peopleErrors.MERGE_OF_TWO_KINDS();
  }
  const result = mergedPerson(into, from, (await hasRefusedTexts(ctx, from)) || (await hasRefusedTexts(ctx, into)));
  const setAside = detailsSetAside(result, [into, from]);
  if (from.householdId && from.householdId !== result.householdId) {
    setAside.push(await householdSetAside(ctx, from.householdId));
  }
  const lost = Object.entries(from.customValues).filter(([id, value]) => result.customValues[id] !== value);
  return { from, into, result, setAside, customSetAside: Object.fromEntries(lost) };
}

/** What a merge drops, in words, without the fields that the caller may not see. */
export async function spellSetAside(
  ctx: Context,
  { setAside, customSetAside = {} }: Pick<MergePlan, 'setAside'> & Partial<Pick<MergePlan, 'customSetAside'>>,
): Promise<string[]> {
  const { language } = ctx;
  const custom = customValuesOf({ customValues: customSetAside }, await visibleCustomFields(ctx));
  return [
    ...setAside.map((each) => describeSetAside(each, language)),
    ...custom.map(
      ({ field, value }) => `${inLanguage(field.name, language)}: ${spellCustomValue(field, value, language)}`,
    ),
  ];
}
