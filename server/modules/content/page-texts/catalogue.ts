import { ABOUT_TEXTS } from './about.ts';
import { CLASS_TEXTS } from './class.ts';
import { HOME_TEXTS } from './home.ts';
import { JOIN_TEXTS } from './join.ts';
import { MEETING_TEXTS } from './meeting.ts';
import type { CataloguePage, CatalogueText } from './page.ts';
import { PRIVACY_TEXTS } from './privacy.ts';
import { VISIT_TEXTS } from './visit.ts';

/** A page whose wording the church can edit is one file in this folder and one line here. */
export const CATALOGUE = new Map<string, CataloguePage>([
  ['home', HOME_TEXTS],
  ['about', ABOUT_TEXTS],
  ['visit', VISIT_TEXTS],
  ['join', JOIN_TEXTS],
  ['meeting', MEETING_TEXTS],
  ['class', CLASS_TEXTS],
  ['privacy', PRIVACY_TEXTS],
]);

export interface CatalogueEntry extends CatalogueText {
  /** Such as `about.vision`. */
  key: string;
  pageName: string;
  pageLabel: CataloguePage['label'];
}

export const ENTRIES: CatalogueEntry[] = [...CATALOGUE].flatMap(([pageName, { label: pageLabel, texts }]) =>
  Object.entries(texts).map(([name, text]) => ({ ...text, key: `${pageName}.${name}`, pageName, pageLabel })),
);

export const entryAt = (key: string): CatalogueEntry | undefined => ENTRIES.find((entry) => entry.key === key);
