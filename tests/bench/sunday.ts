// npm run bench -- sunday [SECONDS]: 500 viewers follow the chat while 50 other requests arrive each second.
import { once } from 'node:events';
import { request } from 'node:http';
import { setTimeout as pause } from 'node:timers/promises';
import { ask, headersFor, SCREEN } from './support/api.ts';
import { openChurch } from './support/church.ts';
import { isShort, percentile, report, runPart, timed } from './support/part.ts';
import { startSite } from './support/programs.ts';

const SECONDS = Number(process.argv[2] ?? (isShort ? 30 : 300));
const [VIEWERS, EACH_SECOND] = [500, 50];
const PAGES = ['/', '/watch', '/events', '/community', '/about', '/sermons', '/prayer', '/give'];
const LIVE = `INSERT INTO live_stream (title, spoken_language, video_url, starts_at, ends_at)
  VALUES ('{"en": "Worship", "es": "Culto"}', 'en', 'https://www.youtube.com/watch?v=Ab3_dE6-gH9', now(), now() + interval '2 hours')
  RETURNING id`;

async function openPage({ url }, turn) {
  const response = await fetch(`${url}${PAGES[turn % PAGES.length]}?lng=${turn % 3 ? 'en' : 'es'}`);
  await response.text();
  if (!response.ok) throw new Error(`Status ${response.status}`);
}

/** Half are signed in, and a third read Spanish. `onMessage` gets the number that each message holds. */
async function watch(teardown, { site, members, streamId }, number, onMessage) {
  const headers = { ...headersFor(number % 2 ? members[number] : undefined), accept: 'text/event-stream' };
  const asking = request(`${site.url}/graphql/stream?lng=${number % 3 ? 'en' : 'es'}`, { method: 'POST', headers });
  const body = JSON.stringify({ query: SCREEN.ChatChanged, variables: { streamId } });
  const [response] = await once(asking.end(body), 'response');
  teardown.add(() => response.destroy());
  let rest = '';
  response.on('data', (chunk) => {
    const events = (rest + chunk).split('\n\n');
    rest = events.pop();
    for (const [, index] of events.join().matchAll(/"text":"Amen (\d+)"/g)) onMessage(index);
  });
}

/** One second's requests: 20 pages, 10 guests' queries, 18 members' queries, the office, and a chat message. */
function mixOf({ site, members, admin, streamId }, sentAt) {
  const member = (name, variables?) => (turn) => ask(site, members[turn % members.length], SCREEN[name], variables);
  const guest = (name, variables?) => () => ask(site, undefined, SCREEN[name], variables);
  const kinds = [
    [20, (turn) => openPage(site, turn)],
    [5, guest('LiveStatus')],
    [5, guest('RecentMoments', { limit: 8 })],
    [6, member('Viewer')],
    [3, member('EventList')],
    [3, member('Gallery')],
    [3, member('ChatMessages', { streamId })],
    [3, member('PrayerWall', { view: 'all', first: 10 })],
    [1, () => ask(site, admin, SCREEN.People, { search: 'rosa' })],
    [
      1,
      () => {
        const index = sentAt.push(performance.now()) - 1;
        return member('ChatMessageSend', { streamId, text: `Amen ${index}` })(index);
      },
    ],
  ];
  return kinds.flatMap(([count, send]) => Array(count).fill(send));
}

await runPart(async (teardown) => {
  const church = await openChurch(teardown, 1, { isCopy: true });
  const [{ id: streamId }] = await church.sql(LIVE);
  const site = await startSite(teardown, church.settings);
  const service = { ...church, site, streamId };
  const [sentAt, delays, waits, errors, sizes, pending] = [[], [], [], [], [], []];
  const onMessage = (index) => delays.push(performance.now() - sentAt[index]);
  await Promise.all(Array.from({ length: VIEWERS }, (_, number) => watch(teardown, service, number, onMessage)));

  const [mix, start] = [mixOf(service, sentAt), performance.now()];
  for (let turn = 0; turn < SECONDS * EACH_SECOND; turn += 1) {
    // By the clock, so that a slow site gets no fewer requests.
    await pause(Math.max(0, start + (turn * 1000) / EACH_SECOND - performance.now()));
    const sending = timed(() => mix[(turn * 17) % EACH_SECOND](turn));
    pending.push(sending.then(({ ms }) => waits.push(ms)).catch((error) => errors.push(error)));
    if (turn % EACH_SECOND === 0) pending.push(site.usage().then(({ megabytes }) => sizes.push(megabytes)));
  }
  await Promise.all(pending);
  const owed = VIEWERS * sentAt.length;
  for (let waited = 0; waited < 50 && delays.length < owed; waited += 1) await pause(100);

  const spread = (times) =>
    `median ${percentile(times, 0.5)?.toFixed(0)} ms, p95 ${percentile(times, 0.95)?.toFixed(0)} ms`;
  const firstError = errors.length > 0 ? `; the first: ${errors[0].message}` : '';
  const answered = `${errors.length} errors in ${SECONDS * EACH_SECOND}, ${spread(waits)}${firstError}`;
  report('Requests', answered, 'no errors', errors.length === 0);
  report('Chat', `${delays.length} of ${owed} delivered, ${spread(delays)}`, 'all', delays.length === owed);
  const { peakMegabytes } = await site.usage();
  report('Memory', `${peakMegabytes.toFixed(0)} MB at the peak`, 'under 300 MB', peakMegabytes < 300);
  const fifths = [0, 1, 2, 3, 4].map((fifth) =>
    Math.round(percentile(sizes.slice((fifth * sizes.length) / 5, ((fifth + 1) * sizes.length) / 5), 0.5)),
  );
  const isLevel = fifths[4] <= fifths[2] * 1.05;
  report('Memory in each fifth of the run', `${fifths.join(', ')} MB`, 'last at most 5% over third', isLevel);
});
