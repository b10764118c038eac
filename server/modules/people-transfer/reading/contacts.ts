import type { OtherContact, Person } from '#modules/people';
import { cellErrors } from '#platform/files/spreadsheet/errors.ts';
import { asList, type ReadCell, type RowReader } from '#platform/files/spreadsheet/row-reader.ts';
import { readEmails, readPhones } from '#platform/files/spreadsheet/values.ts';
import type { PersonField } from './vocabulary.ts';

export type Contacts = Pick<Person, 'email' | 'phone' | 'phoneKind' | 'otherContacts'>;

/** Of a person's other addresses, milestones or former ids. */
export const MOST_ENTRIES = 30;

function kindNamed(text: string): OtherContact['kind'] {
  if (/mobile|\bcel|m[oó]vil|whats/i.test(text)) return 'mobile';
  if (/work|office|trabajo|oficina/i.test(text)) return 'work';
  return /home|casa|fijo|landline/i.test(text) ? 'home' : null;
}

/** The kind is that of the heading, or of a label in the cell: "Work: (559) 555-0123; Home: …". */
function contactReader(channel: OtherContact['channel']): ReadCell<OtherContact[]> {
  const read = channel === 'email' ? readEmails : readPhones;
  return (value, doubt, heading) => {
    const parts = value.includes(': ') ? value.split(/; ?/).filter(Boolean) : [value];
    const contacts = parts.flatMap((part) => {
      const [, label = heading, address = part] = /^(\p{L}+): (.+)$/u.exec(part) ?? [];
      return read(address).map((each) => ({ channel, address: each, kind: kindNamed(label) }));
    });
    const written = value.match(channel === 'email' ? /@/g : /\d(?:[ ().-]{0,2}\d){6,}/g)?.length ?? 0;
    if (written > contacts.length && !value.includes('<')) doubt(cellErrors.CELL_PARTLY_READ(undefined, { value }));
    return contacts;
  };
}

const [readEmailCell, readPhoneCell] = [asList(contactReader('email')), asList(contactReader('phone'))];

/** The first that can be read is the main one, and the rest are kept beside it. */
export function readContacts(row: RowReader<PersonField>): Contacts {
  const [email, ...emails] = row.all('email', readEmailCell).flat();
  const [phone, ...phones] = row.all('phone', readPhoneCell).flat();
  const listed = [...row.all('otherEmails', readEmailCell), ...row.all('otherPhones', readPhoneCell)].flat();
  const seen = new Set([email?.address, phone?.address]);
  const others = [...emails, ...phones, ...listed].filter(({ address }) => !seen.has(address) && seen.add(address));
  return {
    email: email?.address ?? null,
    phone: phone?.address ?? null,
    phoneKind: phone ? (row.first('phoneKind', kindNamed) ?? phone.kind) : null,
    otherContacts: others.slice(0, MOST_ENTRIES),
  };
}
