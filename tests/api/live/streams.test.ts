import { beforeEach, expect, test } from 'vitest';
import { mutation } from '../../support/caller.ts';
import { setClock } from '../../support/clock.ts';
import { addStream, STREAM_CREATE, STREAM_END, VIDEO } from '../../support/sermons.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();
const FIELDS = '{ phase stream { title startsAt isChatOpen video { url } } }';
const liveNow = () => site.guest().query(`{ live ${FIELDS} }`);
const START = mutation('liveStreamStart', { id: 'ID!' }, 'stream { phase }');
const UPDATE = mutation('liveStreamUpdate', { id: 'ID!', input: 'LiveStreamInput!' });
const ARCHIVE = mutation('liveStreamArchive', { id: 'ID!' }, 'sermon { id slug }');

beforeEach(async () => {
  await site.sql('DELETE FROM live_stream');
  await site.sql('DELETE FROM graphile_worker._private_jobs');
  site.services.publicCache.clear();
});

test('a scheduled stream opens its chat, goes live and ends by itself, and open pages hear of each', async () => {
  setClock('2021-03-14T09:00Z');
  const feed = await site.guest().with({ language: 'es' }).subscribe(`subscription { liveChanged ${FIELDS} }`);
  expect(await liveNow()).toEqual({ phase: 'comingSoon', stream: null });
  // The clocks go forward that night.
  await addStream(await site.as('pastor'), { start: { day: '2021-03-14', time: '11 AM' } });
  const stream = { title: 'Servicio dominical', startsAt: '2021-03-14T18:00:00.000Z', isChatOpen: false, video: null };
  expect(await feed.next()).toEqual({ phase: 'scheduled', stream });

  const moments = await site.sql(
    `SELECT id, run_at FROM graphile_worker.jobs WHERE task_identifier = 'live-announce' ORDER BY run_at`,
  );
  await site.sql(`UPDATE graphile_worker._private_jobs SET run_at = now() + interval '1 day'`);
  const heard = [];
  for (const { id, run_at: time } of moments) {
    setClock(time);
    await site.sql('UPDATE graphile_worker._private_jobs SET run_at = $2 WHERE id = $1', [id, time]);
    await site.runJobs();
    heard.push([time.toISOString().slice(11, 16), await feed.next()]);
  }
  expect(heard).toEqual([
    ['17:30', { phase: 'scheduled', stream: { ...stream, isChatOpen: true } }],
    ['18:00', { phase: 'live', stream: { ...stream, isChatOpen: true, video: { url: VIDEO } } }],
    ['00:00', { phase: 'offAir', stream: null }],
  ]);
});

test('going live ends the stream before it, and one ended by mistake can return', async () => {
  const pastor = await site.as('pastor');
  const first = await addStream(pastor);
  const second = await addStream(pastor, { title: { en: 'Second' }, start: { day: '2099-01-04', time: '11:00' } });
  expect((await pastor.problem(STREAM_END, second)).code).toBe('STREAM_NOT_STARTED');
  await pastor.mutate(START, second);
  expect((await pastor.query('{ adminLiveStreams { nodes { phase } } }')).nodes).toEqual([
    { phase: 'live' },
    { phase: 'ended' },
  ]);
  await pastor.mutate(STREAM_END, second);
  expect((await liveNow()).phase).toBe('offAir');
  await pastor.mutate(START, first);
  expect(await liveNow()).toMatchObject({ phase: 'live', stream: { title: 'Sunday Worship' } });
  const input = { start: { day: '2099-01-04', time: '11:00' } };
  expect((await pastor.problem(UPDATE, { id: first.id, input })).code).toBe('STREAM_ALREADY_STARTED');
});

test("going live again from last week's row asks before it ends today's stream, and keeps the old date", async () => {
  setClock('2031-03-02T19:00Z');
  const old = await addStream(await site.as('pastor'), { title: { en: 'Last week' } });
  setClock('2031-03-09T18:00Z');
  const pastor = await site.as('pastor');
  await addStream(pastor);
  expect((await pastor.problem(START, old)).code).toBe('ANOTHER_STREAM_IS_LIVE');
  setClock('2031-03-09T18:05Z');
  await pastor.mutate(mutation('liveStreamStart', { id: 'ID!', endsCurrent: 'Boolean!' }), {
    ...old,
    endsCurrent: true,
  });
  expect(await liveNow()).toMatchObject({ phase: 'live', stream: { title: 'Last week' } });
  const { nodes } = await pastor.query('{ adminLiveStreams { nodes { id phase startsAt } } }');
  expect(nodes).toContainEqual({ id: old.id, phase: 'ended', startsAt: expect.stringContaining('2031-03-02') });
});

test('every fault of a new stream is named at its field', async () => {
  const input = { videoUrl: 'https://example.org', spokenLanguage: 'en', start: { day: '2020-01-05', time: '11:00' } };
  const { userErrors } = await (await site.as('editor')).query(STREAM_CREATE, { input });
  expect(userErrors.map(({ field, code }) => `${field} ${code}`)).toEqual([
    'title.en REQUIRED',
    'videoUrl NOT_A_VIDEO_LINK',
    'start.time STREAM_TIME_PASSED',
  ]);
});

test("a finished stream becomes one sermon, dated by the church's clock, which outlives it", async () => {
  setClock('2021-03-18T02:00Z');
  const pastor = await site.as('pastor');
  const { id } = await addStream(pastor, { speaker: 'Rosa Peña', videoUrl: 'vimeo.com/event/4455' });
  expect((await pastor.problem(ARCHIVE, { id })).code).toBe('STREAM_NOT_ENDED');
  await pastor.mutate(STREAM_END, { id });
  expect((await pastor.problem(ARCHIVE, { id })).code).toBe('STREAM_HAS_NO_RECORDING');
  await pastor.mutate(UPDATE, { id, input: { videoUrl: 'vimeo.com/76979871' } });
  const [one, two] = await Promise.all([1, 2].map(() => pastor.mutate(ARCHIVE, { id })));
  expect(two.sermon).toEqual(one.sermon);
  await pastor.mutate(mutation('liveStreamDelete', { id: 'ID!' }), { id });
  const query = 'query ($slug: String!) { sermon(slug: $slug) { title day speaker spokenLanguage video { url } } }';
  expect(await site.guest().query(query, one.sermon)).toEqual({
    title: 'Sunday Worship',
    day: '2021-03-17',
    speaker: 'Rosa Peña',
    spokenLanguage: 'both',
    video: { url: 'https://vimeo.com/76979871' },
  });
});
