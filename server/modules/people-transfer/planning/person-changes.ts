import { birthDatesAgree, personName, unifyTags } from '#modules/people';
import type { UserError } from '#platform/errors.ts';
import { transferErrors } from '../errors.ts';
import { nameKey } from '../likeness.ts';
import type { KnownPerson } from '../queries/people.ts';
import type { PersonField } from '../reading/columns.ts';
import type { Entry } from '../reading/entry.ts';
import { MOST_TAGS } from '../reading/person-values.ts';

export interface Comparison {
  changes: Partial<KnownPerson>;
  /** Fields where the file differs and the stored value is kept. */
  kept: { field: PersonField; error: UserError }[];
}

const DETAILS = [
  'firstName',
  'lastName',
  'nickname',
  'email',
  'phone',
  'birthDate',
  'status',
  'language',
  'isChild',
] as const;
type Detail = (typeof DETAILS)[number];

function saysTheSame(detail: Detail, entry: Entry, person: KnownPerson): boolean {
  const [theirs, ours] = [entry[detail], person[detail]];
  if (theirs === null || theirs === '' || theirs === ours) return true;
  if (detail === 'birthDate')
    return String(theirs).startsWith('-') && ours !== null && birthDatesAgree(entry.birthDate, person.birthDate);
  // Older systems drop accents and capitals, and a column of full names cannot know where a first name ends.
  return (detail === 'firstName' || detail === 'lastName') && nameKey(entry) === nameKey(person);
}

/** A blank in the file never clears anything, and nothing here gives consent or ends an opt-out. */
export function comparePerson(entry: Entry, person: KnownPerson, overwrite: boolean): Comparison {
  const { changes, kept }: Comparison = { changes: {}, kept: [] };
  const name = personName(person);
  for (const field of DETAILS) {
    if (saysTheSame(field, entry, person)) continue;
    const value = entry[field];
    const gainsYear = field === 'birthDate' && birthDatesAgree(entry.birthDate, person.birthDate);
    const isBlank = person[field] === null || person[field] === '' || gainsYear;
    const wouldResumeMessages = field === 'status' && person.status === 'deceased';
    if (field === 'phone' && person.wantsTexts) {
      kept.push({ field, error: transferErrors.IMPORT_PHONE_HAS_CONSENT(undefined, { name }) });
    } else if (isBlank || (overwrite && !wouldResumeMessages)) {
      Object.assign(changes, { [field]: value });
    } else {
      kept.push({ field, error: transferErrors.IMPORT_DIFFERS(undefined, { name, value: String(value) }) });
    }
  }
  const tags = unifyTags([...person.tags, ...entry.tags]).slice(0, MOST_TAGS);
  if (tags.length > person.tags.length) changes.tags = tags;
  if ((changes.email ?? changes.phone) && person.addressTrust === 'form') changes.addressTrust = 'mixed';
  return { changes, kept };
}
