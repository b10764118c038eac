import { expect, test } from 'vitest';
import { addTinyBibles } from '../../support/bible.ts';
import { mutation } from '../../support/caller.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();
await addTinyBibles(site);
const editor = await site.as('editor');

const CREATE = mutation('readingPlanCreate', { input: 'ReadingPlanInput!' }, 'plan { id readings }');
const UPDATE = mutation('readingPlanUpdate', { id: 'ID!', input: 'ReadingPlanInput!' });
const MARK = mutation('readingPlanMark', { id: 'ID!', day: 'Int!', isRead: 'Boolean!' });
const READINGS = ['Ruth 1', 'Ruth 2', '1 John 1'];

const planOf = (readings) => ({ input: { title: { en: 'Short' }, readings } });
const progressOf = async (member) =>
  (await member.query('{ viewer { readingProgress { daysRead next { passage { name } } } } }')).readingProgress;

async function readerOf(days) {
  const [member, { plan }] = [await site.as('member'), await editor.mutate(CREATE, planOf(READINGS))];
  await Promise.all(days.map((day) => member.mutate(MARK, { id: plan.id, day, isRead: true })));
  return { member, id: plan.id };
}

test('a passage is shared out among the days, if it has enough chapters', async () => {
  expect(await editor.query('{ suggestedReadings(passage: "Rut", days: 2) }')).toEqual(['Ruth 1–2', 'Ruth 3–4']);
  expect(await editor.refusal('{ suggestedReadings(passage: "Rut", days: 5) }')).toBe('TOO_FEW_CHAPTERS');
});

test('readings are taken as people paste them', async () => {
  const { plan } = await editor.mutate(CREATE, planOf(['Día 1: Rut 1', '', '2. Ruth 2', '1 Jn 1']));
  expect(plan.readings).toEqual(READINGS);
});

test('a wrong reading is named by its line', async () => {
  expect(await editor.problem(CREATE, planOf(['Ruth 1', '', 'Ruth 9']))).toMatchObject({ field: 'readings.2' });
});

test('days that are marked at once each count once, for that member alone', async () => {
  const { member } = await readerOf([1, 3, 3, 2]);
  expect(await progressOf(member)).toEqual([{ daysRead: [1, 2, 3], next: null }]);
  expect(await progressOf(await site.as('member'))).toEqual([]);
});

test('a day past the end cannot be marked', async () => {
  const { member, id } = await readerOf([]);
  expect(await member.problem(MARK, { id, day: 4, isRead: true })).toMatchObject({ code: 'OUT_OF_RANGE' });
});

test('what was marked and unmarked follows its reading through an edit', async () => {
  const { member, id } = await readerOf([1, 2, 3]);
  await member.mutate(MARK, { id, day: 2, isRead: false });
  await editor.mutate(UPDATE, { id, input: { readings: ['Psalm 1', ...READINGS] } });
  expect(await progressOf(member)).toEqual([{ daysRead: [2, 4], next: { passage: { name: 'Psalm 1' } } }]);
});

test('leaving a plan erases the progress', async () => {
  const { member, id } = await readerOf([1]);
  await member.mutate(mutation('readingPlanLeave', { id: 'ID!' }), { id });
  expect(await progressOf(member)).toEqual([]);
});
