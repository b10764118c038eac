import { drawLetterhead, type Letterhead } from '#modules/church';
import { Flow, STYLES } from '#platform/files/pdf/flow.ts';
import type { Bilingual, Language } from '#platform/text/locale.ts';
import { shownDay } from '#platform/time/shown-day.ts';

export const PAGE_NUMBER: Bilingual<(number: number, count: number) => string> = {
  en: (number, count) => `Page ${number} of ${count}`,
  es: (number, count) => `Página ${number} de ${count}`,
};

export const FOR_STAFF: Bilingual = {
  en: 'For staff only. Do not hand out.',
  es: 'Solo para el personal. No distribuir.',
};

export const footerOf = ({ church, today }: Letterhead, title: string, language: Language): string =>
  [church.name, title, shownDay(today, language, 'long')].join(' · ');

/** A first page with the letterhead, a title and a line about what follows. */
export function titledFlow(paper: Letterhead, title: string, about: string): Flow {
  const flow = new Flow(paper.fonts);
  drawLetterhead(flow.page, paper);
  flow.y = 128;
  flow.paragraph(title, { ...STYLES.title, size: 28 }, 2);
  flow.paragraph(about, { ...STYLES.small, size: 10.5 }, 2);
  return flow;
}

export function* inGroupsOf<Item>(size: number, items: Item[]): Generator<Item[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}
