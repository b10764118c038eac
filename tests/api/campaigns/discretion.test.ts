import { expect, test } from 'vitest';
import { CANCEL, CREATE, draftFor, follow, NEWS, newTag } from '../../support/campaigns.ts';
import { inDays } from '../../support/clock.ts';
import { saveList, when } from '../../support/lists.ts';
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
