import {
  ageOn,
  birthDatesAgree,
  isMinor,
  personName,
  spellCustomValue,
  unifyTags,
  type CustomField,
  type Milestone,
} from '#modules/people';
import type { UserError } from '#platform/errors.ts';
import { inOneLine } from '#platform/files/spreadsheet/sheet.ts';
import { fold } from '#platform/text/fold.ts';
import type { Language } from '#platform/text/locale.ts';
import { transferErrors } from '../errors.ts';
import { onceHad } from '../former-values.ts';
import { generationOf, nameKey } from '../likeness.ts';
import type { KnownPerson } from '../queries/people.ts';
import { MOST_ENTRIES } from '../reading/contacts.ts';
import { DETAILS, type Detail, type Entry } from '../reading/entry.ts';
import { withSuffixApart } from '../reading/full-name.ts';
import { MOST_TAGS } from '../reading/person-values.ts';
import type { PersonField } from '../reading/vocabulary.ts';
import { spellDetail } from '../record-columns.ts';

export interface Rules {
  overwrite: boolean;
  today: string;
  language: Language;
  fields: CustomField[];
}

/** Told of each value of the file that is not taken. */
export type Keep = (field: PersonField, error: UserError) => void;

type Refuse = (field: PersonField, raise: typeof transferErrors.IMPORT_DIFFERS, value: string) => void;

/** Spaces and line breaks aside. */
const areEqual = (a: unknown, b: unknown): boolean =>
  a === b || (typeof a === 'string' && typeof b === 'string' && inOneLine(a) === inOneLine(b));

function saysTheSame(detail: Detail, entry: Entry, person: KnownPerson): boolean {
  const theirs = entry[detail];
  if (theirs === null || theirs === '' || areEqual(theirs, person[detail])) return true;
  if (detail === 'birthDate' || detail === 'anniversary')
    return String(theirs).startsWith('-') && person[detail] !== null && birthDatesAgree(entry[detail], person[detail]);
  if (detail === 'suffix')
    return generationOf(entry) !== null && generationOf(entry) === generationOf(withSuffixApart(person));
  if (detail === 'email' || detail === 'phone')
    return person[detail] !== null && person.otherContacts.some(({ address }) => address === theirs);
  // Older systems drop accents and capitals, and a column of full names cannot know where a first name ends.
  return (detail === 'firstName' || detail === 'lastName') && entry.nameKey === nameKey(withSuffixApart(person));
}

/** Whether it is taken even when details are not replaced. A death and a minor's age always are, since both stop messages. */
function fillsBlank(detail: Detail, entry: Entry, person: KnownPerson, today: string): boolean {
  if (detail === 'status') return entry.status === 'deceased';
  if (detail === 'isChild') return entry.isChild === true && isMinor(ageOn(today, person.birthDate ?? entry.birthDate));
  if (detail === 'birthDate' || detail === 'anniversary') return birthDatesAgree(entry[detail], person[detail]);
  return person[detail] === null || person[detail] === '';
}

function compareDetails(entry: Entry, person: KnownPerson, rules: Rules, refuse: Refuse): Partial<KnownPerson> {
  const changes: Partial<KnownPerson> = {};
  const wasRevived = person.status !== 'deceased' && onceHad(person, 'status', 'deceased');
  for (const field of DETAILS) {
    const value = entry[field];
    if (value === null || saysTheSame(field, entry, person)) continue;
    const keep = (raise: Parameters<Refuse>[1]): void =>
      refuse(field, raise, spellDetail(field, { ...person, [field]: value }, rules));
    // Bringing someone back to life would start their messages again, and a change of kind would move their name.
    const isFixed =
      (field === 'status' && person.status === 'deceased') ||
      field === 'isOrganization' ||
      ((field === 'firstName' || field === 'lastName' || field === 'suffix') &&
        Boolean(entry.isOrganization) !== person.isOrganization);
    if (onceHad(person, field, value) || (field === 'diedOn' && wasRevived)) keep(transferErrors.IMPORT_EDITED_SINCE);
    else if (field === 'phone' && person.wantsTexts) keep(transferErrors.IMPORT_PHONE_HAS_CONSENT);
    else if (!isFixed && (rules.overwrite || fillsBlank(field, entry, person, rules.today)))
      Object.assign(changes, { [field]: value });
    else keep(transferErrors.IMPORT_DIFFERS);
  }
  const hasItsPhone = entry.phone !== null && entry.phone === (changes.phone ?? person.phone);
  const mayDescribe =
    entry.phoneKind !== null &&
    (rules.overwrite || !person.phoneKind) &&
    !onceHad(person, 'phoneKind', entry.phoneKind);
  if (hasItsPhone && entry.phoneKind !== person.phoneKind && (changes.phone || mayDescribe))
    changes.phoneKind = entry.phoneKind;
  return changes;
}

function compareMilestones(
  entry: Entry,
  person: KnownPerson,
  { overwrite }: Rules,
  refuse: Refuse,
): Milestone[] | undefined {
  const milestones = [...person.milestones];
  for (const theirs of entry.milestones) {
    const { kind, date } = theirs;
    const ofKind = person.milestones.filter((each) => each.kind === kind);
    const isAlone = entry.milestones.filter((each) => each.kind === kind).length === 1;
    const alike = ofKind.filter((each) => each.date === date);
    const ours =
      alike.find((each) => each.officiant === theirs.officiant && each.place === theirs.place) ??
      alike[0] ??
      (isAlone ? ofKind[0] : undefined);
    if (alike.length === 0 && onceHad(person, 'milestones', kind + (date ?? ''))) {
      if (date ?? !ours) refuse(kind, transferErrors.IMPORT_EDITED_SINCE, date ?? '✓');
    } else if (ours) {
      const revised = { ...ours };
      for (const part of ['date', 'officiant', 'place'] as const) {
        const value = theirs[part];
        if (value === null || value === ours[part]) continue;
        if (onceHad(person, 'milestones', kind + value)) refuse(kind, transferErrors.IMPORT_EDITED_SINCE, value);
        else if (overwrite || ours[part] === null) revised[part] = value;
        else refuse(kind, transferErrors.IMPORT_DIFFERS, value);
      }
      milestones[person.milestones.indexOf(ours)] = revised;
    } else if (milestones.length < MOST_ENTRIES) milestones.push(theirs);
  }
  return JSON.stringify(milestones) === JSON.stringify(person.milestones) ? undefined : milestones;
}

function compareCustomValues(
  entry: Entry,
  person: KnownPerson,
  rules: Rules,
  refuse: Refuse,
): Entry['customValues'] | undefined {
  let customValues: Entry['customValues'] | undefined;
  for (const field of rules.fields) {
    const [theirs, ours] = [entry.customValues[field.id], person.customValues[field.id]];
    if (theirs === undefined || areEqual(theirs, ours)) continue;
    const keep = (raise: Parameters<Refuse>[1]): void =>
      refuse(`custom:${field.id}`, raise, spellCustomValue(field, theirs, rules.language));
    if (onceHad(person, 'customValues', field.id + theirs)) keep(transferErrors.IMPORT_EDITED_SINCE);
    else if (rules.overwrite || ours === undefined)
      customValues = { ...(customValues ?? person.customValues), [field.id]: theirs };
    else keep(transferErrors.IMPORT_DIFFERS);
  }
  return customValues;
}

/** A blank in the file never clears anything, a list only grows, and nothing that an edit took away comes back. */
export function comparePerson(entry: Entry, person: KnownPerson, rules: Rules, keep: Keep): Partial<KnownPerson> {
  const refuse: Refuse = (field, raise, value) => keep(field, raise(undefined, { name: personName(person), value }));
  const isFresh = (field: PersonField, value: string, ...properties: string[]): boolean => {
    const wasRemoved = properties.some((property) => onceHad(person, property, value));
    if (wasRemoved) refuse(field, transferErrors.IMPORT_EDITED_SINCE, value);
    return !wasRemoved;
  };
  const changes = compareDetails(entry, person, rules, refuse);

  const tags = entry.tags.filter(
    (tag) => !person.tags.some((own) => fold(own) === fold(tag)) && isFresh('tags', tag, 'tags'),
  );
  if (tags.length > 0 && person.tags.length < MOST_TAGS)
    changes.tags = unifyTags([...person.tags, ...tags]).slice(0, MOST_TAGS);

  const mains = [changes.email ?? person.email, changes.phone ?? person.phone];
  const others = person.otherContacts.filter(({ address }) => !mains.includes(address));
  const held = [...mains, ...others.map(({ address }) => address)];
  const contacts = entry.otherContacts.filter(
    ({ channel, address }) => !held.includes(address) && isFresh(channel, address, channel, 'otherContacts'),
  );
  if (contacts.length > 0 || others.length < person.otherContacts.length)
    changes.otherContacts = [...others, ...contacts].slice(0, MOST_ENTRIES);

  const ids = entry.formerIds.filter((id) => !person.formerIds.includes(id) && isFresh('personId', id, 'formerIds'));
  if (ids.length > 0 && person.formerIds.length < MOST_ENTRIES)
    changes.formerIds = [...person.formerIds, ...ids].slice(0, MOST_ENTRIES);

  const milestones = entry.milestones.length > 0 && compareMilestones(entry, person, rules, refuse);
  if (milestones) changes.milestones = milestones;
  const customValues = compareCustomValues(entry, person, rules, refuse);
  if (customValues) changes.customValues = customValues;
  if ((changes.email ?? changes.phone) && person.addressTrust === 'form') changes.addressTrust = 'mixed';
  return changes;
}
