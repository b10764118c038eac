import type { Bilingual } from '#platform/text/locale.ts';

/** `en` and `es` are the wording that the site starts with. `{church}` stands for the church's name. */
export interface CatalogueText extends Bilingual {
  /** What editors call it. */
  label: Bilingual;
  /** True when the page shows its `html`; editors then get the formatting buttons. */
  isFormatted?: boolean;
}

export interface CataloguePage {
  label: Bilingual;
  path: string;
  texts: Record<string, CatalogueText>;
}
