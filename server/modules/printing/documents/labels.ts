import { drawLogo, type Letterhead } from '#modules/church';
import { householdGreeting } from '#modules/people';
import { PdfPage, type TextStyle } from '#platform/files/pdf/page.ts';
import { LABELS_ON_A_SHEET } from '../order.ts';
import { sift, type Planner } from '../plan.ts';
import {
  addressLines,
  chosenPeople,
  homesOf,
  housematesOf,
  isNameless,
  noLongerHere,
  type Chosen,
} from '../queries/people.ts';
import { drawFitted, type Line } from './fitted.ts';
import { inGroupsOf } from './layout.ts';

/** Avery 5160, in points: three columns of ten, each 2⅝ by 1 inch, with ⅛ inch between columns. */
const SHEET = { left: 13.5, top: 36, width: 189, height: 72, pitch: 198, columns: 3 };
/** Left clear, since a sheet seldom feeds quite straight. */
const MARGIN = { x: 10, y: 7 };
const LOGO_WIDTH = 30;
const STYLE: TextStyle = { typeface: 'text', size: 11, color: '#000000' };

interface Label {
  name: string;
  address: string[];
}

function drawLabel(page: PdfPage, paper: Letterhead, { name, address }: Label, place: number, hasLogo: boolean): void {
  const left = SHEET.left + (place % SHEET.columns) * SHEET.pitch + MARGIN.x;
  const top = SHEET.top + Math.floor(place / SHEET.columns) * SHEET.height;
  const indent = hasLogo ? drawLogo(page, paper, { x: left, y: top + 21, width: LOGO_WIDTH, height: 30 }) + 7 : 0;
  const lines = [name, ...address].map((text, index): Line => [
    text,
    { ...STYLE, typeface: index === 0 ? 'bold' : 'text' },
  ]);
  const [width, height] = [SHEET.width - 2 * MARGIN.x - indent, SHEET.height - 2 * MARGIN.y];
  drawFitted(page, lines, { x: left + indent, y: top + MARGIN.y, width, height }, 0.85);
}

export const labels: Planner = async (ctx, order) => {
  const people = await chosenPeople(ctx, order);
  const homes = await homesOf(ctx, people);
  const { kept, leftOut } = sift(people, {
    ...noLongerHere(order),
    noAddress: ({ householdId }) => addressLines(homes.get(householdId)).length === 0,
  });
  const addressees = order.isPerPerson ? kept : [...new Map(kept.map((each) => [each.householdId, each])).values()];
  const postalCode = ({ householdId }: Chosen): string => homes.get(householdId)?.postalCode ?? '';
  if (order.isByPostalCode) addressees.sort((a, b) => postalCode(a).localeCompare(postalCode(b)));

  async function* pages(paper: Letterhead): AsyncGenerator<PdfPage> {
    const used = Array<undefined>(order.firstLabel - 1).fill(undefined);
    for (const sheet of inGroupsOf(LABELS_ON_A_SHEET, [...used, ...addressees])) {
      const page = new PdfPage(paper.fonts);
      const housemates = await housematesOf(
        ctx,
        sheet.flatMap((person) => person ?? []),
      );
      sheet.forEach((person, place) => {
        const home = person && homes.get(person.householdId);
        if (!home) return;
        const members = housemates.get(home.id) ?? [];
        const greeting = householdGreeting(home, members, order.language ?? members[0]?.language ?? ctx.language);
        const name = order.isPerPerson && !isNameless(person) ? person.name : greeting;
        drawLabel(page, paper, { name, address: addressLines(home) }, place, order.hasLogo);
      });
      yield page;
    }
  }

  const title = { en: 'Mailing labels', es: 'Etiquetas postales' }[ctx.language];
  return { title, count: addressees.length, leftOut, pages };
};
