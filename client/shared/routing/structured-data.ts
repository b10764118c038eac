import { directionsUrl, type Church } from '#shared/church/church.tsx';

/** One schema.org thing, such as `{ '@type': 'Event', name, location: churchData(church) }`. */
export type StructuredData = { '@type': string | string[] } & Record<string, unknown>;

export const LINK_PREVIEW = { url: '/art/link-preview.jpg', width: 1200, height: 630 };

const WEEKDAYS = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'];

/** The starting links lead to a service's front page, which says nothing about this church. */
const isProfile = (link: string | null): boolean => link !== null && new URL(link).pathname !== '/';

export function churchData(church: Church): StructuredData {
  const { name, siteUrl, logo, phone, street, city, region, postalCode, timeZone } = church;
  return {
    '@type': 'Church',
    '@id': `${siteUrl}/#church`,
    name,
    url: `${siteUrl}/`,
    image: siteUrl + LINK_PREVIEW.url,
    logo: logo ? siteUrl + logo.url : undefined,
    telephone: phone,
    address: {
      '@type': 'PostalAddress',
      streetAddress: street,
      addressLocality: city,
      addressRegion: region,
      postalCode,
      addressCountry: 'US',
    },
    hasMap: directionsUrl(church),
    sameAs: [church.facebookUrl, church.youtubeUrl].filter(isProfile),
    event: church.serviceTimes.map((service) => ({
      '@type': 'EventSeries',
      name: service.name,
      eventSchedule: {
        '@type': 'Schedule',
        repeatFrequency: 'P1W',
        byDay: `https://schema.org/${WEEKDAYS[service.weekday]}`,
        startTime: service.time,
        scheduleTimezone: timeZone,
      },
    })),
  };
}

/** With `<` escaped, no text in it can end its script element. */
export function asJsonLd(data: StructuredData): string {
  return JSON.stringify({ '@context': 'https://schema.org', ...data }).replaceAll('<', '\\u003c');
}
