import type { Letterhead } from '#modules/church';
import type { PdfPage } from '#platform/files/pdf/page.ts';
import { shownDay } from '#platform/time/shown-day.ts';
import { sift, type Planner } from '../plan.ts';
import { chosenPeople, HAS_MILESTONES } from '../queries/people.ts';
import { MILESTONES_NAMED, registerEntries } from '../queries/register.ts';
import { footerOf, PAGE_NUMBER, titledFlow } from './layout.ts';

const WORDING = {
  en: {
    title: 'Church register',
    about: 'In order of date, as entered in the church’s records.',
    since: 'since',
    through: 'through',
    columns: ['Date', 'Name', 'Officiant', 'Place'],
  },
  es: {
    title: 'Libro de registro',
    about: 'Por orden de fecha, según consta en los registros de la iglesia.',
    since: 'desde',
    through: 'hasta',
    columns: ['Fecha', 'Nombre', 'Oficiante', 'Lugar'],
  },
};

const COLUMNS = [{ width: 76 }, { width: 168 }, { width: 116 }, { width: 108 }];

function spanOf(from: number | null, to: number | null, { since, through }: (typeof WORDING)['en']): string {
  if (from && to) return from === to ? `${from}` : `${from}–${to}`;
  return from ? `${since} ${from}` : to ? `${through} ${to}` : '';
}

/** The deceased and the inactive stay in it, since it records what took place. */
export const register: Planner = async (ctx, order) => {
  const { language } = ctx;
  const { fromYear, toYear, milestones } = order;
  const words = WORDING[language];
  const people = await chosenPeople(ctx, order, HAS_MILESTONES);
  const entries = registerEntries(people, ({ kind, date }) => {
    const year = Number(date.slice(0, 4));
    return milestones.includes(kind) && year >= (fromYear ?? year) && year <= (toYear ?? year);
  });
  const { leftOut } = sift(people, {
    noDate: (person) => person.milestones.some(({ kind, date }) => !date && milestones.includes(kind)),
  });
  const title = `${words.title} ${spanOf(fromYear, toYear, words)}`.trim();

  async function* pages(paper: Letterhead): AsyncGenerator<PdfPage> {
    const flow = titledFlow(paper, title, words.about);
    for (const kind of milestones) {
      const rows = entries
        .filter((entry) => entry.kind === kind)
        .map(({ date, people, officiant, place }) => [
          shownDay(date, language, 'medium'),
          people.map(({ name }) => name).join('\n'),
          officiant ?? '',
          place ?? '',
        ]);
      const heading = `${MILESTONES_NAMED[kind][language]} (${rows.length})`;
      if (rows.length > 0) await flow.longTable({ heading, columns: COLUMNS, titles: words.columns, rows, padding: 3 });
    }
    yield* flow.finish(footerOf(paper, title, language), PAGE_NUMBER[language]);
  }
  return { title, count: entries.length, leftOut, pages };
};
