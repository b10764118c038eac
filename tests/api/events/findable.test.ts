import { expect, test } from 'vitest';
import { addEvent } from '../../support/events.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();
const office = await site.as('office');

const schedule = { day: `${new Date().getFullYear() + 1}-06-05`, startTime: '18:00' };
const supper = await addEvent(office, schedule, { title: { en: 'Quince supper', es: 'Cena de membrillo' } });
await addEvent(office, schedule, { title: { en: 'Quince draft' }, publishing: { status: 'draft' } });

const find = (words, language = 'en') =>
  site.guest().with({ language }).query('query ($words: String!) { search(words: $words) { kind title } }', { words });

test("the site's search finds a published event by either language, and no draft", async () => {
  expect(await find('quince')).toEqual([{ kind: 'event', title: 'Quince supper' }]);
  expect(await find('membrillo', 'es')).toEqual([{ kind: 'event', title: 'Cena de membrillo' }]);
});

test("an event's page describes it to search engines", async () => {
  const html = await (await fetch(`${site.url}/events/${supper.slug}`)).text();
  const described = [...html.matchAll(/application\/ld\+json[^>]*>(.*?)<\/script>/gs)].map(([, json]) =>
    JSON.parse(json),
  );
  const event = described.flat().find((each) => each['@type'] === 'Event');
  expect(event).toMatchObject({ name: 'Quince supper' });
  expect(new Date(event.startDate)).toEqual(new Date(supper.date.startsAt));
});
