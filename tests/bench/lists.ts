// The count and the first page of a list at 20,000 people, as the People page asks for them.
import { all, not, when } from '../support/lists.ts';
import { ask, SCREEN } from './support/api.ts';
import { involvementRows } from './support/church-rows.ts';
import { openChurch } from './support/church.ts';
import { isChosen, isShort, percentile, report, runPart, timed } from './support/part.ts';
import { startSite } from './support/programs.ts';

const [WARM_UP, ROUNDS] = isShort ? [6, 10] : [10, 60];
const [SCALE, TARGET_MS] = [10, 100];

const during = (condition, operator, ...values) => ({ ...condition, during: { operator, values } });

const listsOf = (trade) => ({
  'Women over 60, Spanish, no group': all(
    when('gender', 'is', 'female'),
    when('age', 'over', 60),
    when('language', 'is', 'es'),
    not(when('groups', 'isSet')),
  ),
  'Birthdays in the next 30 days': all(when('birthday', 'inNextDays', 30)),
  'A tag, or leading a group': { match: 'any', conditions: [when('tags', 'is', 'choir'), when('groupsLed', 'isSet')] },
  'A rare last name': all(when('lastName', 'is', 'pena kim')),
  'A street, and no email': all(when('street', 'startsWith', '12'), not(when('email', 'isSet'))),
  'Baptized last year': all(when('baptismDate', 'lastYear')),
  'Added in the last 30 days': all(when('addedOn', 'inLastDays', 30)),
  'The church’s own field': all(when(trade, 'contains', 'carpinteria')),
  'Served last year': all(during(when('served', 'isSet'), 'lastYear')),
  'Members away three weeks': all(
    when('status', 'is', 'member'),
    not(during(when('attendance', 'isSet'), 'inLastDays', '21')),
  ),
  'At a group 20 times, ever': all(when('groupAttendance', 'atLeast', 20)),
  'Came to anything, ever': all(when('attendance', 'isSet')),
  'Gave in the last 90 days': all(during(when('giving', 'isSet'), 'inLastDays', '90')),
  'Gave $5,000 last year': all(during(when('giving', 'atLeast', 500_000), 'lastYear')),
  'Never gave': all(not(when('giving', 'isSet'))),
  'Gave $25,000, ever': all(when('giving', 'atLeast', 2_500_000)),
});

await runPart(async (teardown) => {
  const { settings, admin, sql } = await openChurch(teardown, SCALE, { isCopy: true });
  await sql(involvementRows(SCALE));
  await sql('VACUUM ANALYZE');
  const [field] = await sql('SELECT id FROM custom_field');
  const site = await startSite(teardown, settings);
  for (const [name, rules] of Object.entries(listsOf(`custom:${field.id}`)).filter(([name]) => isChosen(name))) {
    const rounds = [];
    while (rounds.length < WARM_UP + ROUNDS)
      rounds.push(await timed(() => ask(site, admin, SCREEN.People, { selection: { rules } })));
    const times = rounds.slice(WARM_UP).map(({ ms }) => ms);
    const [median, slow] = [percentile(times, 0.5), percentile(times, 0.95)];
    const figure = `${slow.toFixed(0)} ms at p95 (median ${median.toFixed(0)}; ${rounds[0].result.totalCount} people)`;
    report(name, figure, `under ${TARGET_MS} ms`, slow < TARGET_MS);
  }
});
