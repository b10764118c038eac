import { nameSuffix, type Person } from '#modules/people';
import type { UserError } from '#platform/errors.ts';
import { cellErrors } from '#platform/files/spreadsheet/errors.ts';
import type { RowReader } from '#platform/files/spreadsheet/row-reader.ts';
import { isBlankMark, readYesOrNo } from '#platform/files/spreadsheet/values.ts';
import { transferErrors } from '../errors.ts';
import { splitFullName, withSuffixApart } from './full-name.ts';
import type { PersonField } from './vocabulary.ts';

type Row = RowReader<PersonField>;

export interface Name extends Pick<Person, 'firstName' | 'lastName' | 'suffix'> {
  isOrganization: boolean | null;
}

const DEATH_MARK = / ?(†|✝|[([](deceased|dec['’]?d|fallecid[oa]|difunt[oa]|finad[oa]|q\.?e\.?p\.?d\.?|rip|\+)[)\]])/iu;
const ORGANIZATION =
  /\S,? (inc|llc|llp|ltd|corp|corporation|company|foundation|ministries|s\.?a\.? de c\.?v)\.?$|^(iglesia|fundaci[oó]n) \S/i;

export const joined = (...parts: (string | null)[]): string => parts.filter(Boolean).join(' ');

/** `hasDied` is for a cross or "(deceased)" beside the name. */
export function readName(row: Row): { name: Name; hasDied: boolean } {
  let hasDied = false;
  const part = (field: PersonField): string =>
    row.first(
      field,
      (value, doubt) => {
        if (!DEATH_MARK.test(value)) return value;
        hasDied = true;
        doubt(transferErrors.IMPORT_TAKEN_FOR_DECEASED(undefined, { value }));
        return value.replace(DEATH_MARK, '').trim();
      },
      isBlankMark,
    ) ?? '';
  const [firstName, lastName] = [part('firstName'), joined(part('lastName'), part('secondLastName'))];
  const [fullName, organization] = [firstName && lastName ? '' : part('fullName'), part('organization')];
  const suffix = row.first('suffix', nameSuffix);
  const written = fullName || joined(firstName, lastName);
  let isOrganization = row.first('isOrganization', readYesOrNo, isBlankMark);
  if (isOrganization === null && ORGANIZATION.test(written)) {
    row.report('worthChecking', transferErrors.IMPORT_TAKEN_FOR_ORGANIZATION(undefined, { value: written }));
    isOrganization = true;
  }
  if (isOrganization || (organization && (!written || written === organization))) {
    return { name: { firstName: '', lastName: organization || written, suffix: null, isOrganization: true }, hasDied };
  }
  if (organization)
    row.report('worthChecking', transferErrors.IMPORT_PERSON_AT_ORGANIZATION(undefined, { value: organization }));
  const parts = fullName ? splitFullName(fullName) : { firstName, lastName, isDoubtful: false };
  const name = withSuffixApart({ firstName: parts.firstName, lastName: parts.lastName, suffix, isOrganization });
  if (parts.isDoubtful)
    row.report(
      'worthChecking',
      transferErrors.IMPORT_NAME_SPLIT(undefined, { firstName: name.firstName, lastName: name.lastName }),
    );
  return { name, hasDied };
}

export function nameFault(value: string, { firstName, isOrganization }: Name): UserError | undefined {
  const params = { value };
  if (!value) return transferErrors.IMPORT_NO_NAME();
  if (isOrganization) return undefined;
  if (/[\d@:<>*[\]]/.test(value) || value.split(' ').length > 8)
    return transferErrors.IMPORT_ODD_NAME(undefined, params);
  if (/\p{L}\?|\?\p{L}/u.test(value)) return cellErrors.CELL_LOST_LETTERS(undefined, params);
  if (!firstName) return transferErrors.IMPORT_NO_FIRST_NAME(undefined, params);
  return /\S (&|and|y|\+) \S|\p{L}\/\p{L}/u.test(firstName)
    ? transferErrors.IMPORT_TWO_PEOPLE(undefined, params)
    : undefined;
}
