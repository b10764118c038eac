import type { Church } from '#shared/church/church.tsx';
import { LANGUAGES, type Language } from '#shared/i18n/language.ts';
import { asJsonLd, churchData, LINK_PREVIEW, type StructuredData } from './structured-data.ts';

export interface HeadTag {
  name: 'meta' | 'link' | 'script';
  attributes: Record<string, string>;
  /** Only for a script, and only from `asJsonLd`. */
  json?: string;
}

export interface PageDescription {
  title: string;
  description: string;
  /** Keeps the page out of search engines, and off the device for reading offline. */
  isUnlisted?: boolean;
  /** For link previews, in place of the site's own picture. Its address is a path on this site. */
  image?: { url: string; width: number; height: number } | null;
  /** What the page is about, told to search engines beside the church itself. */
  structuredData?: StructuredData;
}

const meta = (name: string, content: string): HeadTag => ({ name: 'meta', attributes: { name, content } });
const link = (attributes: HeadTag['attributes']): HeadTag => ({ name: 'link', attributes });

export function headTags(page: PageDescription, church: Church, path: string, language: Language): HeadTag[] {
  const address = (each: Language): string => church.siteUrl + path + (each === 'en' ? '' : `?lng=${each}`);
  const image = page.image ?? LINK_PREVIEW;
  const preview = {
    type: 'website',
    site_name: church.name,
    title: path === '/' ? church.name : page.title,
    description: page.description,
    url: address(language),
    locale: `${language}_US`,
    image: church.siteUrl + image.url,
    'image:width': String(image.width),
    'image:height': String(image.height),
  };
  const always = [
    meta('description', page.description),
    link({ rel: 'canonical', href: address(language) }),
    meta('twitter:card', 'summary_large_image'),
    ...Object.entries(preview).map(([name, content]): HeadTag => ({
      name: 'meta',
      attributes: { property: `og:${name}`, content },
    })),
  ];
  if (page.isUnlisted) return [...always, meta('robots', 'noindex')];
  return [
    ...always,
    ...LANGUAGES.map((each) => link({ rel: 'alternate', hrefLang: each, href: address(each) })),
    link({ rel: 'alternate', hrefLang: 'x-default', href: address('en') }),
    ...[churchData(church), page.structuredData ?? []]
      .flat()
      .map((data): HeadTag => ({ name: 'script', attributes: { type: 'application/ld+json' }, json: asJsonLd(data) })),
  ];
}
