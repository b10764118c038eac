import { expect, test } from 'vitest';
import { CANCEL, CREATE, draftFor, follow, newEmail, NEWS, newTag, SEND } from '../../support/campaigns.ts';
import { inDays } from '../../support/clock.ts';
import { crowdsOn, FIELD_CREATE, saveList, when } from '../../support/lists.ts';
import { PERSON_UPDATE } from '../../support/people.ts';
import { changesFor, confirmAll } from '../../support/record-holds.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();
const admin = await site.as('admin');

test('a child who is stored as an adult is skipped', async () => {
  const tag = newTag();
  await site.sql(
    `INSERT INTO person (first_name, last_name, email, birth_date, tags, status, language)
     SELECT 'Eli', 'Paz', born || '@example.org', born, $2, 'member', 'en' FROM unnest($1::text[]) born`,
    [[inDays(-3650), '1980-05-01', '--05-01'], [tag]],
  );
  expect(await follow(admin, await draftFor(admin, tag))).toMatchObject({ copies: 2, skipped: { child: 1 } });
});

test.each([
  ['giving', null],
  ['isChild', 'This week'],
])('the audit log names a campaign to a list by %s as %s', async (criterion, subject) => {
  const list = await saveList(admin, newTag(), when(criterion, 'isSet'));
  await site.sql('DELETE FROM audit_entry');
  const { campaign } = await admin.mutate(CREATE, { input: { ...NEWS, audience: { listId: list.id } } });
  await admin.mutate(CANCEL, { id: campaign.id });
  expect(await site.sql('SELECT subject FROM audit_entry')).toEqual([{ subject }, { subject }]);
});

test.each(['draft', 'sent'])('an address that a %s campaign skips as held waits for its sender', async (stage) => {
  const [office, pastor] = [await site.as('office'), await site.as('pastor')];
  const input = { name: { en: newTag() }, type: 'text', audience: 'pastoral' };
  const { id: fieldId } = (await pastor.mutate(FIELD_CREATE, { input })).customField;
  const customValues = { [fieldId]: 'x' };
  const { people } = await crowdsOn(site)({ firstName: stage, customValues }, { customValues });
  const { person } = await office.mutate(PERSON_UPDATE, { id: people[0].id, input: { email: newEmail() } });
  expect(await changesFor(pastor, person)).toEqual([]);
  const list = await saveList(pastor, newTag(), when(`custom:${fieldId}`, 'isSet'));
  const draft = async () =>
    (await pastor.mutate(CREATE, { input: { ...NEWS, audience: { listId: list.id } } })).campaign.id;
  const id = await draft();
  if (stage === 'sent') await pastor.mutate(SEND, { id }).then(() => site.runJobs());
  expect(await follow(pastor, id)).toMatchObject({ copies: 1, skipped: { unconfirmed: 1 } });
  expect(await changesFor(pastor, person)).toMatchObject([{ details: [{ kind: 'email', value: person.email }] }]);
  await confirmAll(pastor, person);
  expect((await follow(pastor, await draft())).copies).toBe(2);
});
