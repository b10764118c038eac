import { expect, test } from 'vitest';
import { mutation } from '../../support/caller.ts';
import { addRecord, fetchPrintout, milestone, printed } from '../../support/printing.ts';
import { startSite } from '../../support/site.ts';
import { give, pagesOf } from '../../support/statements.ts';

const site = await startSite();
const office = await site.as('office');

const textOf = async (input, caller = office) => (await pagesOf(await printed(caller, input))).join(' ');

test('its figures are the year’s, beside the year before, and giving is only for those who may see it', async () => {
  const donor = await addRecord(site, 'Dora Donor', { milestones: [milestone('baptism', '2018-12-31')] });
  await give(site, donor, '2018-12-31', 123_456);
  await give(site, donor, '2017-01-01', 5000);
  await give(site, donor, '2019-01-01', 700);
  const input = { kind: 'annualReport', year: 2018 };
  const admin = await site.as('admin');
  const whole = await textOf(input, admin);
  expect(whole).toContain('1 Baptisms 0 Dedications');
  expect(whole).toContain('$1,234.56 Total given 2017: $50.00');
  expect(whole).not.toContain('Dora');
  expect(await textOf(input)).not.toMatch(/Giving|\$/);
  expect(await textOf({ ...input, withoutSections: ['giving'] }, admin)).not.toMatch(/Giving|\$/);
  const keys = (await office.query('{ annualReportSections { key } }')).map(({ key }) => key);
  expect(keys).toEqual(['people', 'milestones', 'groups', 'serving', 'events']);
});

test('the treasurer prints its giving, and nothing else', async () => {
  const treasurer = await site.as('treasurer');
  await give(site, null, '2014-05-04', 4321);
  const { filePath } = await treasurer.mutate(mutation('annualReportCreate', { year: 'Int!' }, 'filePath'), {
    year: 2014,
  });
  const [page] = await pagesOf(await (await fetchPrintout(treasurer, filePath)).arrayBuffer());
  expect(page).toContain('$43.21 Total given');
  expect(page).not.toContain('Members');
});

test('it counts who met, served and came, and does not name a private group', async () => {
  const { id: personId } = await addRecord(site, 'Val Volunteer');
  const move = async (type, owner) => {
    const [[date]] = await site.sql(
      `UPDATE occurrence SET day = '2016-03-05', end_day = '2016-03-05', start_time = '09:00', end_time = '12:00'
         WHERE id = (SELECT id FROM occurrence WHERE type = $1 LIMIT 1) RETURNING id, ${owner} AS owner`,
      [type],
    );
    return date;
  };
  const [meeting, shift, date] = [
    await move('meeting', 'group_id'),
    await move('shift', 'opportunity_id'),
    await move('event', 'event_id'),
  ];
  const signUp = (type, { id }, size, status = 'confirmed') =>
    site.sql(
      `INSERT INTO signup (type, date_id, party_size, status, source, name, language)
         VALUES ($1, $2, $3, $4, 'office', 'Val', 'en') RETURNING id`,
      [type, id, size, status],
    );
  await signUp('volunteer', shift, 1);
  await signUp('volunteer', shift, 1, 'cancelled');
  await signUp('rsvp', date, 2);
  const [party] = await signUp('rsvp', date, 3);
  await site.sql('INSERT INTO attendance (date_id, person_id, signup_id) VALUES ($1, $2, NULL), ($3, NULL, $4)', [
    meeting.id,
    personId,
    date.id,
    party.id,
  ]);
  await site.sql(`UPDATE study_group SET name = '{"en": "Recovery", "es": ""}', admission = 'open' WHERE id = $1`, [
    meeting.owner,
  ]);
  const input = { kind: 'annualReport', year: 2016 };
  const text = await textOf(input);
  expect(text).toContain('Recovery 1 1');
  expect(text).toContain('1 Volunteers 1 Places filled 3 Hours');
  expect(text).toContain('5 Seats reserved 3 Checked in');
  await site.sql("UPDATE study_group SET admission = 'private' WHERE id = $1", [meeting.owner]);
  expect(await textOf(input)).toMatch(/^(?!.*Recovery).*Other groups 1 1/);
});
