import { day, line, optional, webLink, type OptionalString } from '#platform/input.ts';
import { translation } from '#platform/text/translation.ts';
import { Banner } from '../entities/banner.ts';
import { contentErrors } from '../errors.ts';
import { contentActions } from './content-actions.ts';

/** A page of this site is kept as its path, so that the link outlives a change of address. */
function pageOrWebLink(given: OptionalString, siteUrl: string): string {
  const text = line(2000)(given);
  const link = URL.canParse(text, siteUrl) && /^(\/|https?:)/i.test(text) ? new URL(text, siteUrl) : undefined;
  const isHere = link?.origin === new URL(siteUrl).origin && !link.pathname.startsWith('//');
  return isHere ? link.pathname + link.search + link.hash : webLink(link?.href ?? text);
}

export const bannerActions = contentActions(Banner, {
  validators: ({ config }) => ({
    message: translation(line(200)),
    link: optional((given) => pageOrWebLink(given, config.publicUrl)),
    firstDay: day,
    lastDay: day,
  }),
  auditName: ({ message }) => message,
  afterSave(_, { firstDay, lastDay }) {
    if (lastDay < firstDay) throw contentErrors.BANNER_ENDS_BEFORE_START('lastDay');
  },
});
