import { LRUCache } from 'lru-cache';
import { formattedHtml } from '#platform/text/formatted-text.ts';
import type { Language } from '#platform/text/locale.ts';
import { inLanguage } from '#platform/text/translation.ts';
import type { ChurchEvent } from './entities/event.ts';

const SUMMARY_LENGTH = 180;
const ESCAPED: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"' };

/** Every `<` that the editor typed is escaped in the HTML, so the pattern meets only real tags. */
export function plainDescription({ description }: ChurchEvent, language: Language): string {
  return formattedHtml(inLanguage(description, language))
    .replace(/<[^>]+>/g, (tag) => ({ '</p>': '\n', '<li>': '- ' })[tag] ?? '')
    .replace(/&(amp|lt|gt|quot);/g, (_, name: string) => ESCAPED[name] ?? '')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

function openingOf(event: ChurchEvent, language: Language): string {
  const [opening = ''] = plainDescription(event, language).split('\n');
  if (opening.length <= SUMMARY_LENGTH) return opening;
  return `${opening.slice(0, SUMMARY_LENGTH).replace(/[\s,;:.]+\S*$|\p{Cs}$/u, '')}…`;
}

/** Cached by description, so that a list does not format each one again for every reader. */
const summaries = new LRUCache<string, string>({ max: 200 });

export function summaryOf(event: ChurchEvent, language: Language): string {
  const description = inLanguage(event.description, language);
  const summary = summaries.get(description) ?? openingOf(event, language);
  summaries.set(description, summary);
  return summary;
}
