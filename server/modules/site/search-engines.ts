import type { Context } from '#platform/context.ts';
import type { ListedPage } from '#platform/module.ts';
import { LANGUAGES, type Language } from '#platform/text/locale.ts';

const escapeXml = (text: string): string => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** Each language's address is the canonical one that its page names. */
function entriesFor(publicUrl: string, { path, changedAt }: ListedPage): string[] {
  const address = (language: Language): string =>
    escapeXml(new URL(path, publicUrl).href + (language === 'en' ? '' : `?lng=${language}`));
  const alternate = (tag: string, language: Language): string =>
    `<xhtml:link rel="alternate" hreflang="${tag}" href="${address(language)}"/>`;
  const details = [
    changedAt ? `<lastmod>${changedAt.toISOString()}</lastmod>` : '',
    ...LANGUAGES.map((language) => alternate(language, language)),
    alternate('x-default', 'en'),
  ].join('');
  return LANGUAGES.map((language) => `<url><loc>${address(language)}</loc>${details}</url>`);
}

export async function sitemap(ctx: Context): Promise<string> {
  const pages = await Promise.all(ctx.modules.map(async ({ listedPages }) => (await listedPages?.(ctx)) ?? []));
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">',
    ...pages.flat().flatMap((page) => entriesFor(ctx.config.publicUrl, page)),
    '</urlset>\n',
  ].join('\n');
}

/** Other unlisted pages stay open to crawlers, which must read a page to see its `noindex`. */
export function robots({ config }: Context): string {
  return `User-agent: *\nDisallow: /admin\nDisallow: /graphql\n\nSitemap: ${config.publicUrl}/sitemap.xml\n`;
}
