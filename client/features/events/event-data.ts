import type { ShownEventFragment } from '#generated/event.ts';
import type { Church } from '#shared/church/church.tsx';
import { wallClock } from '#shared/format.ts';
import { churchData, type StructuredData } from '#shared/routing/structured-data.ts';

/** With the church's own offset, which search engines show as the local time. */
function localInstant(instant: string, timeZone: string): string {
  const local = wallClock(instant, timeZone);
  const minutes = Math.round((Date.parse(`${local}Z`) - Date.parse(instant)) / 60_000);
  return `${local}:00${minutes < 0 ? '-' : '+'}${new Date(Math.abs(minutes) * 60_000).toISOString().slice(11, 16)}`;
}

export function eventData(event: ShownEventFragment, church: Church): StructuredData {
  const { date, image } = event;
  const { name, siteUrl, timeZone } = church;
  const url = `${siteUrl}/events/${event.slug}`;
  const availability = `https://schema.org/${date.seatsLeft === 0 || !date.isRsvpOpen ? 'SoldOut' : 'InStock'}`;
  return {
    '@type': 'Event',
    name: event.title,
    description: event.summary || undefined,
    url,
    image: image ? siteUrl + image.url : undefined,
    startDate: date.startTime ? localInstant(date.startsAt, timeZone) : date.day,
    endDate: date.startTime ? localInstant(date.endsAt, timeZone) : date.endDay,
    eventStatus: `https://schema.org/${date.isCancelled ? 'EventCancelled' : 'EventScheduled'}`,
    eventAttendanceMode: 'https://schema.org/OfflineEventAttendanceMode',
    location: { '@type': 'Place', name: date.place || name, address: date.place || churchData(church).address },
    organizer: { '@type': 'Organization', name, url: `${siteUrl}/` },
    offers: event.takesRsvps
      ? { '@type': 'Offer', url, price: (event.priceCents / 100).toFixed(2), priceCurrency: 'USD', availability }
      : undefined,
  };
}
