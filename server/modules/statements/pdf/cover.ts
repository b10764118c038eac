import { Flow, STYLES } from '#platform/files/pdf/flow.ts';
import type { PdfPage } from '#platform/files/pdf/page.ts';
import type { Language } from '#platform/text/locale.ts';
import { shownPhone } from '#platform/text/phone.ts';
import { donorName, type Donor } from '../queries/donors.ts';
import { legalLetterhead, type Stationery } from './stationery.ts';
import { WORDING } from './wording.ts';

function waysToReach({ mailboxes, people }: Donor): string {
  const ways = [...mailboxes.map(({ to }) => to), ...people.flatMap(({ phone }) => (phone ? shownPhone(phone) : []))];
  return [...new Set(ways)].join(', ');
}

/** The print file's first pages, which list the donors who have no mailing address. */
export function coverPages(paper: Stationery, year: number, donors: Donor[], language: Language): PdfPage[] {
  const { cover, page } = WORDING[language];
  const flow = new Flow(paper.fonts);
  const rows = donors
    .filter(({ address }) => address.length === 0)
    .map((donor) => [donorName(donor, language), waysToReach(donor)]);
  legalLetterhead(flow.page, paper);
  flow.y = 132;
  flow.paragraph(cover.title(year), STYLES.title);
  flow.paragraph(`${cover.count(donors.length)} ${cover.howTo}`, STYLES.body);
  if (rows.length === 0) flow.paragraph(cover.allHaveOne, STYLES.strong);
  else
    flow.table({
      heading: cover.noAddress,
      note: cover.noAddressNote,
      columns: [{ width: 220 }, { width: 248 }],
      titles: cover.columns,
      rows,
    });
  return flow.finish(`${paper.legalName} · ${cover.title(year)}`, page);
}
