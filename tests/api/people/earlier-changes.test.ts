import { expect, test } from 'vitest';
import { statements } from '#server/migrations/0311-hold-earlier-changes.ts';
import { newEmail, newPhone } from '../../support/campaigns.ts';
import { ACCOUNT_LINK } from '../../support/people.ts';
import { changesFor, CLOSED, confirmAll, OPEN, reachOf, recordHolds, rowOf } from '../../support/record-holds.ts';
import { startSite } from '../../support/site.ts';
import { transfers } from '../../support/spreadsheets.ts';

const site = await startSite();
const { office, treasurer, pastor, enter, donor, edit, merge, signIn, spareAccount } = await recordHolds(site);

/** Release 1.0.0 wrote the same audit entries, and held nothing. */
async function upgrade() {
  await site.sql('DELETE FROM record_hold');
  for (const statement of statements) await site.sql(statement);
}

test('the upgrade holds an account that followed the office’s change of an address, as one change', async () => {
  const [rosa, email] = [await donor(), newEmail()];
  await edit(rosa, { email });
  const spare = await signIn(email);
  await upgrade();
  expect(await reachOf(spare)).toEqual(CLOSED);
  expect(await changesFor(treasurer, rosa)).toMatchObject([{ details: [{ value: email }, { kind: 'account' }] }]);
  for (const keeper of [treasurer, pastor]) await confirmAll(keeper, rosa);
  expect(await reachOf(spare)).toEqual(OPEN);
});

test('the upgrade holds a link made by hand for the scopes that its maker lacks', async () => {
  const [rosa, spare] = [await donor(), await spareAccount()];
  await pastor.mutate(ACCOUNT_LINK, { accountId: spare.accountId, personId: rosa.id });
  await upgrade();
  expect(await reachOf(spare)).toEqual({ giving: false, pastoral: true });
});

test('the upgrade leaves an account from before the change, other edits, and an administrator’s changes', async () => {
  const [rosa, eva, email] = [await donor(), await donor(), newEmail()];
  const member = await signIn(rosa.email);
  await edit(rosa, { phone: newPhone() });
  await edit(eva, { nickname: 'Evita' }, office);
  await edit(eva, { email }, await site.as('admin'));
  const other = await signIn(email);
  await upgrade();
  expect([await reachOf(member), await reachOf(other)]).toEqual([OPEN, OPEN]);
});

test('the upgrade holds the accounts and addresses of a record that the office merged, even one since renamed', async () => {
  const [rosa, puppet, other] = [await donor(), await enter(), await enter()];
  const spare = await signIn(puppet.email);
  await merge(rosa, puppet);
  await merge(await donor(), other);
  const { person } = await edit(puppet, { firstName: 'Renamed' });
  await upgrade();
  expect([await reachOf(spare), await reachOf(await signIn(other.email))]).toEqual([CLOSED, CLOSED]);
  expect(await changesFor(treasurer, person)).toMatchObject([{ mergedNames: `${rosa.name} + ${puppet.name}` }]);
});

test('the upgrade holds an address that the office imported onto a record, and not the one that it had', async () => {
  const [rosa, eva, phone] = [await donor(), await donor(), newPhone()];
  for (const [person, number] of [
    [rosa, phone],
    [eva, newPhone()],
  ])
    await transfers(site, office).run(rowOf(person, person.email, number));
  const spare = await signIn(phone);
  await upgrade();
  expect([await reachOf(spare), await reachOf(await signIn(eva.email))]).toEqual([CLOSED, OPEN]);
});
