import { expect, test } from 'vitest';
import { statements } from '#server/migrations/0311-hold-earlier-changes.ts';
import { newEmail, newPhone } from '../../support/campaigns.ts';
import { ACCOUNT_LINK } from '../../support/people.ts';
import { changesFor, CLOSED, confirmAll, OPEN, reachOf, recordHolds } from '../../support/record-holds.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();
const { office, treasurer, pastor, donor, edit, signIn, spareAccount } = await recordHolds(site);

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
