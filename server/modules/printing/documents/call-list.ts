import type { Letterhead } from '#modules/church';
import { CONTACT_KIND_NAMES, formalName, type OtherContact } from '#modules/people';
import type { PdfPage } from '#platform/files/pdf/page.ts';
import { eachInTurns } from '#platform/files/spreadsheet/pace.ts';
import { shownPhone } from '#platform/text/phone.ts';
import { sift, type Planner } from '../plan.ts';
import {
  addressLines,
  chosenPeople,
  homesOf,
  housematesOf,
  noLongerHere,
  NOT_AN_ADULT,
  type Chosen,
} from '../queries/people.ts';
import { footerOf, FOR_STAFF, PAGE_NUMBER, titledFlow } from './layout.ts';

const WORDING = {
  en: {
    title: 'Call list',
    noWay: 'Adults with no email address and no mobile phone.',
    unreached: 'Adults who get neither the church’s emails nor its texts.',
    call: 'To call',
    callColumns: ['', 'Name', 'Phone', 'Language', 'Notes'],
    visit: 'No phone of their own',
    visitNote: 'Visit or write to them, or call someone at their home.',
    visitColumns: ['', 'Name', 'Address', 'Language', 'Someone at home'],
    noAddress: 'No address on record',
    languages: { en: 'English', es: 'Spanish' },
  },
  es: {
    title: 'Lista de llamadas',
    noWay: 'Adultos sin correo electrónico ni celular.',
    unreached: 'Adultos que no reciben los correos ni los mensajes de texto de la iglesia.',
    call: 'Por llamar',
    callColumns: ['', 'Nombre', 'Teléfono', 'Idioma', 'Notas'],
    visit: 'Sin teléfono propio',
    visitNote: 'Visíteles, escríbales o llame a alguien de su hogar.',
    visitColumns: ['', 'Nombre', 'Dirección', 'Idioma', 'Alguien del hogar'],
    noAddress: 'Sin dirección registrada',
    languages: { en: 'Inglés', es: 'Español' },
  },
};

/** A phone of unknown kind counts as a mobile only once it takes texts, since a needless call costs less than a missed one. */
const HAS_NO_WAY = `person.email IS NULL AND (person.phone IS NULL OR NOT person.wants_texts AND person.phone_kind IS DISTINCT FROM 'mobile')
  AND NOT person.other_contacts @> '[{"channel": "email"}]' AND NOT person.other_contacts @> '[{"kind": "mobile"}]'`;
const IS_UNREACHED =
  '(person.email IS NULL OR NOT person.wants_email) AND (person.phone IS NULL OR NOT person.wants_texts)';

const COLUMNS = [{ width: 22 }, { width: 136 }, { width: 132 }, { width: 58 }, { width: 120 }];
const TICK_BOX = '☐';

function phonesOf({ phone, phoneKind, otherContacts }: Chosen): Omit<OtherContact, 'channel'>[] {
  const others = otherContacts.filter(({ channel }) => channel === 'phone');
  return phone ? [{ address: phone, kind: phoneKind }, ...others] : others;
}

export const callList: Planner = async (ctx, order) => {
  const { language } = ctx;
  const words = WORDING[language];
  const people = await chosenPeople(ctx, order, order.hasUnreached ? IS_UNREACHED : HAS_NO_WAY);
  const { kept, leftOut } = sift(people, { ...noLongerHere(order), ...NOT_AN_ADULT });

  async function* pages(paper: Letterhead): AsyncGenerator<PdfPage> {
    const [homes, housemates] = [await homesOf(ctx, kept), await housematesOf(ctx, kept)];
    const [calls, visits]: [string[][], string[][]] = [[], []];
    await eachInTurns(kept, (person) => {
      const { name, householdId } = person;
      const spoken = words.languages[person.language];
      const phones = phonesOf(person).map(({ address, kind }) =>
        [shownPhone(address), kind && CONTACT_KIND_NAMES[kind][language]].filter(Boolean).join(' · '),
      );
      if (phones.length > 0) return void calls.push([TICK_BOX, name, phones.join('\n'), spoken]);
      const other = housemates.get(householdId)?.find(({ phone, isChild }) => phone && !isChild);
      const address = addressLines(homes.get(householdId)).join('\n') || words.noAddress;
      visits.push([
        TICK_BOX,
        name,
        address,
        spoken,
        other?.phone ? `${formalName(other)}\n${shownPhone(other.phone)}` : '',
      ]);
    });
    const flow = titledFlow(
      paper,
      words.title,
      `${order.hasUnreached ? words.unreached : words.noWay} ${FOR_STAFF[language]}`,
    );
    const tables = [
      { heading: words.call, titles: words.callColumns, rows: calls },
      { heading: words.visit, note: words.visitNote, titles: words.visitColumns, rows: visits },
    ];
    for (const table of tables.filter(({ rows }) => rows.length > 0))
      await flow.longTable({
        ...table,
        heading: `${table.heading} (${table.rows.length})`,
        columns: COLUMNS,
        padding: 6,
      });
    yield* flow.finish(footerOf(paper, words.title, language), PAGE_NUMBER[language]);
  }
  return { title: words.title, count: kept.length, leftOut, pages };
};
