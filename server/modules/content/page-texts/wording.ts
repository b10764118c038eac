import { statusAt } from '#platform/database/publishing.ts';
import type { Translation } from '#platform/text/translation.ts';
import type { PageText } from '../entities/page-text.ts';
import type { CatalogueEntry } from './catalogue.ts';

export interface Wording {
  entry: CatalogueEntry;
  version: number;
  /** What guests read now. */
  live: Translation;
  /** An edit that they do not see yet. */
  draft: Translation | null;
  publishAt: Date | null;
}

export const isDraftDue = ({ publishAt }: PageText, now: Date): boolean => statusAt(publishAt, now) === 'published';

/** A scheduled edit goes live by this rule alone, with no job that could run late. */
export function wordingAt(entry: CatalogueEntry, row: PageText | undefined, now: Date): Wording {
  const { version = 1, text = null, draft = null, publishAt = null } = row ?? {};
  if (row && draft && isDraftDue(row, now)) return { entry, version, live: draft, draft: null, publishAt: null };
  return { entry, version, live: text ?? { en: entry.en, es: entry.es }, draft, publishAt };
}
