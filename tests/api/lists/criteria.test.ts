import * as fc from 'fast-check';
import { Temporal } from 'temporal-polyfill';
import { describe, expect, test } from 'vitest';
import { birthdaysWithin } from '#modules/people';
import { addDays } from '#platform/time/days.ts';
import { inDays, setClock } from '../../support/clock.ts';
import { integrator } from '../../support/content.ts';
import { runs } from '../../support/fuzz.ts';
import { addGroup, GROUP } from '../../support/groups.ts';
import { ATTACH, openLedger, REVERSE } from '../../support/ledger.ts';
import { all, FIELD_CREATE, namesIn, not, PEOPLE, saveList, when } from '../../support/lists.ts';
import { addPerson, HOUSEHOLD_CREATE, PERSON_DELETE, PERSON_MERGE, PERSON_UPDATE } from '../../support/people.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();
const [admin, office] = [await site.as('admin'), await site.as('office')];
const ledger = await openLedger(site);
const yearsAgo = (years, days = 0) => Temporal.PlainDate.from(inDays(days)).subtract({ years }).toString();

const fields = {};
for (const type of ['text', 'number', 'date', 'yesNo', 'choice']) {
  const choices = [{ label: { en: 'North' } }, { label: { en: 'South' } }];
  fields[type] = (await admin.mutate(FIELD_CREATE, { input: { name: { en: type }, type, choices } })).customField;
}
const custom = (type) => `custom:${fields[type].id}`;
const north = fields.choice.choices[0].id;
const customValues = Object.entries({ text: 'Piñata', number: '9.5', date: inDays(-3), yesNo: 'no', choice: north });

const add = (name, details) => addPerson(admin, name, { language: 'es', tags: ['Cast'], ...details });
const ana = await add('Ana Muñoz', {
  gender: 'female',
  birthDate: yearsAgo(70, 3),
  status: 'member',
  maritalStatus: 'married',
  anniversary: yearsAgo(50, -40),
  phone: '(559) 555-0123',
  phoneKind: 'home',
  otherContacts: [{ channel: 'email', address: 'ana@work.example.org' }],
  tags: ['Cast', 'Oración'],
  milestones: [
    { kind: 'baptism', date: '1970-04-05', officiant: 'Rev. Peña' },
    { kind: 'membership', date: inDays(-10) },
  ],
  formerIds: ['B-77'],
  customValues: customValues.map(([type, value]) => ({ fieldId: fields[type].id, value })),
});
const bea = await add('Bea Ruiz', { gender: 'female', birthDate: yearsAgo(64, -100), email: 'bea@example.org' });
const cora = await add('Cora Lee', { gender: 'female', birthDate: yearsAgo(80, -100), language: 'en' });
const dan = await add('Dan 100%', { gender: 'male', birthDate: '--02-29', backgroundCheckExpiresOn: inDays(-1) });
await add('Eva Soto', { gender: 'female', birthDate: yearsAgo(90, 3), diedOn: inDays(-20) });
const home = { name: 'Familia Muñoz', street: '1 Olive Ave', city: 'San José', postalCode: '93721' };
const { household } = await admin.mutate(HOUSEHOLD_CREATE, { personId: ana.id, input: home });
await add('Flor Muñoz', { isChild: true, grade: 3, allergies: 'Peanuts', householdId: household.id });

const [group, ended] = [await addGroup(admin, { admission: 'private' }), await addGroup(admin)];
await admin.mutate(GROUP.addPerson, { groupId: group.id, personId: bea.id });
await admin.mutate(GROUP.addPerson, { groupId: ended.id, personId: ana.id });
await admin.mutate(GROUP.archive, { id: ended.id, isArchived: true });

/** Moves one of the site's dates of this type to a past day. */
async function pastDate(type, days, condition = 'TRUE') {
  const [date] = await site.sql(
    `SELECT * FROM occurrence WHERE type = $1 AND day > $2 AND ${condition} ORDER BY day DESC LIMIT 1`,
    [type, inDays(0)],
  );
  await site.sql('UPDATE occurrence SET day = $2, end_day = $2 WHERE id = $1', [date.id, inDays(days)]);
  return date;
}
async function signUp(type, { id }, person) {
  const [signup] = await site.sql(
    `INSERT INTO signup (type, date_id, person_id, status, source, name, language, answers)
     VALUES ($1, $2, $3, 'confirmed', 'office', '', 'en', '[]') RETURNING id`,
    [type, id, person.id],
  );
  return signup.id;
}
for (const days of [-7, -40]) {
  const { id } = await pastDate('meeting', days, `group_id = '${group.id}'`);
  await site.sql('INSERT INTO attendance (date_id, person_id) VALUES ($1, $2)', [id, bea.id]);
}
const supper = await pastDate('event', -30);
await site.sql('INSERT INTO attendance (date_id, signup_id) VALUES ($1, $2)', [
  supper.id,
  await signUp('rsvp', supper, cora),
]);
await signUp('rsvp', supper, dan);
const shift = await pastDate('shift', -5);
await signUp('volunteer', shift, dan);
await signUp('volunteer', await pastDate('shift', 1), ana);

const lastYear = `${Number(inDays(0).slice(0, 4)) - 1}-06-07`;
await ledger.giveOnline({ personId: ana.id, cents: 10_000, givenOn: lastYear });
await ledger.giveOnline({ personId: ana.id, lines: [{ fundId: ledger.missions, cents: 2500 }], givenOn: inDays(0) });
await ledger.giveOnline({ personId: bea.id, cents: 9_999, givenOn: lastYear });
const [returned] = await ledger.count([{ personId: cora.id, cents: 50_000 }], lastYear);
await ledger.treasurer.mutate(REVERSE, { id: returned, input: { cause: 'returned', reason: 'Bounced' } });

const LIVING = 'Ana Bea Cora Dan Flor';
const isNearLeapDay = birthdaysWithin(inDays(0), 3).includes('02-29');
const among = (rules, staff = admin) => namesIn(staff, { rules, filter: { tag: 'Cast' } });
const during = (condition, operator, ...values) => ({ ...condition, during: { operator, values: values.map(String) } });

describe('a condition finds these people, and its negation all the others who are living', () => {
  test.each([
    ['a choice', when('status', 'is', 'member', 'deceased'), 'Ana Eva'],
    ['a choice that is filled in', when('gender', 'isSet'), 'Ana Bea Cora Dan'],
    ['an age, of the living', when('age', 'over', 64), 'Ana Cora'],
    ['an age just before a birthday', when('age', 'is', 69), 'Ana'],
    ['a range given backwards', when('age', 'between', 69, 64), 'Ana Bea'],
    ['a coming birthday, of the living', when('birthday', 'inNextDays', 3), isNearLeapDay ? 'Ana Dan' : 'Ana'],
    ['a date of birth, which needs a year', when('birthDate', 'before', inDays(0)), 'Ana Bea Cora'],
    ['years married', when('yearsMarried', 'is', 50), 'Ana'],
    ['an anniversary’s month', when('anniversary', 'inMonth', yearsAgo(50, -40).slice(5, 7)), 'Ana'],
    ['a grade', when('grade', 'is', 2, 3), 'Flor'],
    ['a tag in any spelling', when('tags', 'is', 'ORACION', 'unused'), 'Ana'],
    ['a name without its accents', when('lastName', 'is', 'munoz'), 'Ana Flor'],
    ['a percent sign, as text', when('lastName', 'contains', '%'), 'Dan'],
    ['a phone as it is typed', when('phone', 'is', '1 (559) 555-0123'), 'Ana'],
    ['an area code', when('phone', 'startsWith', '559'), 'Ana'],
    ['an email', when('email', 'isSet'), 'Bea'],
    ['another email', when('otherEmail', 'contains', 'work'), 'Ana'],
    ['consent', when('wantsTexts', 'isSet'), ''],
    ['a city', when('city', 'is', 'san jose'), 'Ana Flor'],
    ['children at home', when('hasChildren', 'isSet'), 'Ana'],
    ['a milestone', when('milestones', 'is', 'baptism'), 'Ana'],
    ['one milestone’s date, not another’s', when('baptismDate', 'inLastDays', 30), ''],
    ['a recent milestone', when('membershipDate', 'inLastDays', 10), 'Ana'],
    ['an officiant', when('officiant', 'contains', 'pena'), 'Ana'],
    ['a death', when('diedOn', 'after', inDays(-21)), 'Eva'],
    ['the day added, on the church’s clock', when('addedOn', 'inLastDays', 0), LIVING],
    ['a former id', when('formerId', 'is', 'b-77'), 'Ana'],
    ['an allergy', when('allergies', 'contains', 'peanut'), 'Flor'],
    ['an expired check', when('backgroundCheckExpiresOn', 'isPast'), 'Dan'],
    ['the church’s text', when(custom('text'), 'startsWith', 'pina'), 'Ana'],
    ['the church’s number', when(custom('number'), 'under', 10), 'Ana'],
    ['the church’s date', when(custom('date'), 'between', inDays(-3), inDays(-3)), 'Ana'],
    ['the church’s no, which a blank is not', when(custom('yesNo'), 'is', 'false'), 'Ana'],
    ['the church’s choice', when(custom('choice'), 'is', north), 'Ana'],
    ['a group that has not ended', when('groups', 'isSet'), 'Bea'],
    ['leading', when('groupsLed', 'is', group.id), ''],
    ['two meetings', { ...when('groupAttendance', 'atLeast', 2), among: [group.id] }, 'Bea'],
    ['two recent meetings', during(when('groupAttendance', 'atLeast', 2), 'inLastDays', 30), ''],
    ['a check-in, which an RSVP is not', { ...when('eventAttendance', 'isSet'), among: [supper.event_id] }, 'Cora'],
    ['any attendance', when('attendance', 'isSet'), 'Bea Cora'],
    ['recent attendance', during(when('attendance', 'isSet'), 'inLastDays', 21), 'Bea'],
    ['a past shift', { ...when('served', 'isSet'), among: [shift.opportunity_id] }, 'Dan'],
    ['a coming shift', when('comingShifts', 'isSet'), 'Ana'],
    ['a gift that stands', when('giving', 'isSet'), 'Ana Bea'],
    ['a total, to the cent', during(when('giving', 'atLeast', 10_000), 'lastYear'), 'Ana'],
    ['a total of two gifts', when('giving', 'atLeast', 12_500), 'Ana'],
    ['a fund', during({ ...when('giving', 'isSet'), among: [ledger.tithes] }, 'thisYear'), ''],
  ])('%s', async (_, condition, names) => {
    const others = LIVING.split(' ').filter((name) => !names.includes(name));
    expect([await among(all(condition)), await among(all(not(condition)))]).toEqual([names, others.join(' ')]);
  });
});

test('women over 60 who prefer Spanish and are in no group', async () => {
  const conditions = [
    when('gender', 'is', 'female'),
    when('age', 'over', 60),
    when('language', 'is', 'es'),
    not(when('groups', 'isSet')),
  ];
  const list = await saveList(office.with({ language: 'es' }), 'Mujeres', ...conditions);
  expect(list).toMatchObject({
    count: 1,
    description: 'Sexo: es Mujer · Edad: es mayor que 60 · Idioma: es Español · Grupos: no tiene',
  });
  expect(await namesIn(office, { listId: list.id })).toBe('Ana');
});

test('one condition is enough for `any`, within the rest of the selection', async () => {
  const rules = { match: 'any', conditions: [when('gender', 'is', 'male'), when('language', 'is', 'en')] };
  expect(await among(rules)).toBe('Cora Dan');
  expect(await namesIn(admin, { rules, personIds: [dan.id, ana.id] })).toBe('Dan');
});

test('the deceased are listed only by a condition that asks for them', async () => {
  const [women, died] = [when('gender', 'is', 'female'), when('diedOn', 'inLastDays', 5)];
  expect(await among(all(women, when('status', 'is', 'visitor', 'deceased')))).toBe('Bea Cora Eva');
  expect(await among({ match: 'any', conditions: [women, died] })).toBe('Ana Bea Cora');
});

test('every comparison of every criterion can be asked and put in words', async () => {
  const criteria = await admin.query(
    '{ listCriteria { key options { value } comparisons { operator isNegated takes valueCount } } }',
  );
  const SAMPLES = { text: "o'x", number: '1', times: '1', days: '400', cents: '1', day: '9999-12-31' };
  const conditions = criteria.flatMap(({ key, options, comparisons }) =>
    comparisons
      .filter(({ isNegated }) => !isNegated)
      .map(({ operator, takes, valueCount }) =>
        when(key, operator, ...Array(valueCount).fill(SAMPLES[takes] ?? options[0]?.value)),
      ),
  );
  expect(conditions.length).toBeGreaterThan(200);
  while (conditions.length > 0) {
    const { description } = await saveList(admin, `All ${conditions.length}`, ...conditions.splice(0, 20));
    expect(description).not.toMatch(/…|undefined|null|no longer/);
  }
});

test('an age is the whole years that a calendar counts', async () => {
  const script = await integrator(site, 'admin:people');
  const { id } = await addPerson(admin, 'Gil Age');
  const days = (from, count) => fc.nat(count).map((days) => Temporal.PlainDate.from(from).add({ days }));
  const property = fc.property(days('1930-01-01', 30_000), fc.integer({ min: -1, max: 1 }), async (born, off) => {
    const today = born.with({ year: 2030 }).add({ days: born.month === 2 && born.day === 29 ? 1 : off });
    setClock(`${today}T20:00:00Z`);
    await site.sql('UPDATE person SET birth_date = $2 WHERE id = $1', [id, String(born)]);
    const rules = all(when('age', 'is', born.until(today, { largestUnit: 'years' }).years));
    expect(await namesIn(script, { rules, personIds: [id] })).toBe('Gil');
  });
  await fc.assert(property, runs(20));
});

test.each([
  [when('age', 'over', 'sixty'), 'LIST_INVALID_NUMBER', 'values.0'],
  [when('age', 'between', 60), 'REQUIRED', 'values'],
  [when('age', 'contains', 6), 'LIST_WRONG_OPERATOR', 'operator'],
  [when('gender', 'is', 'Female'), 'LIST_UNKNOWN_OPTION', 'values.0'],
  [when('diedOn', 'after', '2027-02-30'), 'INVALID_DAY', 'values.0'],
  [when('shoeSize', 'isSet'), 'LIST_UNKNOWN_CRITERION', 'criterion'],
  [during(when('giving', 'isSet'), 'inLastDays', -1), 'OUT_OF_RANGE', 'during.values.0'],
])('a wrong condition is named: %j', async (condition, code, field) => {
  const { errors } = await admin.request(PEOPLE, { selection: { rules: all(when('age', 'isSet'), condition) } });
  expect(errors[0].extensions).toMatchObject({ code, field: `rules.conditions.1.${field}` });
});

describe('giving', () => {
  const [gave, never] = [all(when('giving', 'isSet')), all(not(when('giving', 'isSet')))];

  test('a donor whose email the office changed is on neither side until the change is undone or confirmed', async () => {
    await office.mutate(PERSON_UPDATE, { id: bea.id, input: { email: 'office@example.org' } });
    expect([await among(gave), await among(never)]).toEqual(['Ana', 'Cora Dan Flor']);
    await office.mutate(PERSON_UPDATE, { id: bea.id, input: { email: 'bea@example.org' } });
    expect(await among(gave)).toBe('Ana Bea');
  });

  test('a record that the office entered is left out from its first gift, until it is confirmed', async () => {
    const { id } = await addPerson(office, 'Hugo New', { email: 'hugo@example.org' });
    const sides = () => Promise.all([gave, never].map((rules) => namesIn(admin, { rules, personIds: [id] })));
    expect(await sides()).toEqual(['', 'Hugo']);
    await ledger.giveOnline({ personId: id, cents: 100 });
    expect(await sides()).toEqual(['', '']);
  });

  test('a total for any period is the ledger’s, after gifts are reversed, moved and merged', async () => {
    const [kept, merged, other] = await Promise.all(
      ['Ivo One', 'Ivo Two', 'Ivo Three'].map((name) => addPerson(admin, name)),
    );
    const dayOf = (offset) => addDays('2024-01-25', offset);
    const gifts = [];
    for (const [index, offset] of [0, 6, 7, 20, 35, 36, 66, 67, 70].entries()) {
      const personId = [kept, merged, other][index % 3].id;
      gifts.push(...(await ledger.count([{ personId, cents: 2 ** index }], dayOf(offset))));
    }
    await ledger.treasurer.mutate(REVERSE, { id: gifts[3], input: { cause: 'returned', reason: 'Bounced' } });
    await ledger.treasurer.mutate(ATTACH, { id: gifts[5], personId: merged.id });
    await ledger.treasurer.mutate(ATTACH, { id: gifts[6], personId: null });
    await admin.mutate(PERSON_MERGE, { fromId: merged.id, intoId: kept.id });
    const property = fc.property(fc.nat(72), fc.nat(72), async (a, b) => {
      const [from, to] = [dayOf(Math.min(a, b)), dayOf(Math.max(a, b))];
      const cents = await ledger.total({ from, to, personId: kept.id });
      const gaveAtLeast = (least) => during(when('giving', 'atLeast', least), 'between', from, to);
      const rules = all(not(gaveAtLeast(cents + 1)), ...(cents ? [gaveAtLeast(cents)] : []));
      expect(await namesIn(admin, { rules, personIds: [kept.id] })).toBe('Ivo');
    });
    await fc.assert(property, {
      ...runs(25),
      examples: [
        [7, 35],
        [6, 66],
        [0, 72],
        [7, 34],
      ],
    });
    expect(await site.sql('SELECT id FROM giving_donor_total WHERE donor_id = $1', [merged.id])).toEqual([]);
  });

  test('a deleted donor is on no list', async () => {
    await office.mutate(PERSON_DELETE, { id: bea.id });
    expect([await among(gave), await namesIn(admin, { personIds: [bea.id] })]).toEqual(['Ana', '']);
  });
});
