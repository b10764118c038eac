import { drawLogo, type Letterhead } from '#modules/church';
import type { Milestone } from '#modules/people';
import { COLORS, STYLES } from '#platform/files/pdf/flow.ts';
import { PAPER, PdfPage, type TextStyle } from '#platform/files/pdf/page.ts';
import type { Language } from '#platform/text/locale.ts';
import { shownDay } from '#platform/time/shown-day.ts';
import { sift, type Planner } from '../plan.ts';
import { chosenPeople, HAS_MILESTONES, isNameless, type Chosen } from '../queries/people.ts';

/** The Spanish is worded so that it needs no gender. */
const WORDING = {
  en: {
    title: 'Certificates',
    baptism: {
      title: 'Certificate of Baptism',
      deed: 'received Christian baptism',
    },
    membership: { title: 'Certificate of Membership', deed: 'was received into the membership of this church' },
    certifies: 'This certifies that',
    on: 'on',
    officiant: 'Officiant',
    church: 'For the church',
    issued: 'Issued on',
  },
  es: {
    title: 'Certificados',
    baptism: {
      title: 'Certificado de bautismo',
      deed: 'recibió el bautismo cristiano',
    },
    membership: { title: 'Certificado de membresía', deed: 'pasó a formar parte de la membresía de esta iglesia' },
    certifies: 'Se hace constar que',
    on: 'el',
    officiant: 'Oficiante',
    church: 'Por la iglesia',
    issued: 'Expedido el',
  },
};

const SIDEWAYS = { width: PAPER.height, height: PAPER.width };
const MIDDLE = SIDEWAYS.width / 2;
const ROOM = 600;

type Certified = Milestone & { kind: 'baptism' | 'membership' };

const isCertified = (milestone: Milestone): milestone is Certified =>
  ['baptism', 'membership'].includes(milestone.kind);

/** A double rule whose corners curve inwards. */
function border(pdf: PDFKit.PDFDocument): void {
  for (const [inset, weight, color] of [
    [30, 2.5, COLORS.ink],
    [37, 1, COLORS.gold],
  ] as const) {
    const [right, bottom, r] = [SIDEWAYS.width - inset, SIDEWAYS.height - inset, 20];
    const corner = (x: number, y: number): string => `A${r} ${r} 0 0 0 ${x} ${y}`;
    const path = `M${inset + r} ${inset}H${right - r}${corner(right, inset + r)}V${bottom - r}${corner(right - r, bottom)}
      H${inset + r}${corner(inset, bottom - r)}V${inset + r}${corner(inset + r, inset)}Z`;
    pdf.path(path.replace(/\s+/g, ' ')).lineWidth(weight).stroke(color);
  }
}

function certificate(
  paper: Letterhead,
  name: string,
  { kind, date, place, officiant }: Certified,
  language: Language,
): PdfPage {
  const { church, today } = paper;
  const words = WORDING[language];
  const page = new PdfPage(paper.fonts, SIDEWAYS);
  const centered = (text: string, y: number, style: TextStyle, x = MIDDLE, room = ROOM): void =>
    page.text(text, x, y, { ...style, align: 'center' }, room);
  const prose = { ...STYLES.body, size: 15 };
  page.draw(border);
  drawLogo(page, paper, { x: MIDDLE - 100, y: 62, width: 200, height: 66 }, 'center');
  centered(church.name, 152, { ...STYLES.heading, size: 16, color: COLORS.clay });
  centered(words[kind].title, 214, { ...STYLES.title, size: 42 });
  centered(words.certifies, 260, { ...prose, color: COLORS.muted });
  centered(name, 312, { ...STYLES.title, size: 34, color: COLORS.clay });
  page.rule(MIDDLE - ROOM / 2, MIDDLE + ROOM / 2, 329, COLORS.gold, 1);
  centered(words[kind].deed, 362, prose);
  // An unknown day is left to be written by hand.
  centered(`${words.on} ${date ? shownDay(date, language, 'long') : '_'.repeat(30)}`, 392, {
    ...STYLES.heading,
    size: 18,
  });
  if (place) centered(place, 416, { ...prose, size: 13, color: COLORS.muted });
  for (const [x, role, signer] of [
    [MIDDLE - 165, words.officiant, officiant],
    [MIDDLE + 165, words.church, null],
  ] as const) {
    page.rule(x - 115, x + 115, 496, COLORS.ink, 0.75);
    if (signer) centered(signer, 512, STYLES.strong, x, 270);
    centered(role, signer ? 526 : 512, { ...STYLES.small, size: 10.5 }, x);
  }
  centered(
    `${church.city}, ${church.region} · ${words.issued} ${shownDay(today, language, 'long')}`,
    558,
    STYLES.small,
  );
  return page;
}

export const certificates: Planner = async (ctx, order) => {
  const { from, to, milestones } = order;
  const isInSpan = ({ date }: Milestone): boolean =>
    date ? date >= (from ?? date) && date <= (to ?? date) : !from && !to;
  const wanted = (person: Chosen): Certified[] =>
    person.milestones.filter(isCertified).filter(({ kind }) => milestones.includes(kind));
  const people = await chosenPeople(ctx, order, HAS_MILESTONES);
  const candidates = people.filter((person) => wanted(person).some((each) => !each.date || isInSpan(each)));
  const { kept, leftOut } = sift(candidates, {
    // A family may ask for the certificate of someone who has died.
    deceased: ({ status }) => status === 'deceased' && !order.people.personIds,
    noName: isNameless,
    noDate: (person) => !wanted(person).some(isInSpan),
  });
  const due = kept.flatMap((person) =>
    wanted(person)
      .filter(isInSpan)
      .map((milestone) => ({ person, milestone, language: order.language ?? person.language })),
  );
  const [first] = due;
  return {
    title:
      first && due.length === 1
        ? `${WORDING[first.language][first.milestone.kind].title}, ${first.person.name}`
        : WORDING[ctx.language].title,
    count: due.length,
    leftOut,
    *pages(paper) {
      for (const { person, milestone, language } of due) yield certificate(paper, person.name, milestone, language);
    },
  };
};
