import { expect, test } from 'vitest';
import { APPROVAL, welcomeCode } from '../../support/approvals.ts';
import { mutation } from '../../support/caller.ts';
import { newEmail, newPhone } from '../../support/campaigns.ts';
import { PERSON_DELETE, PERSON_MERGE } from '../../support/people.ts';
import {
  ACCOUNT_UNLINK,
  changesFor,
  CLOSED,
  confirmAll,
  OPEN,
  proveAnother,
  reachOf,
  recordHolds,
  rowOf,
} from '../../support/record-holds.ts';
import { startSite } from '../../support/site.ts';
import { transfers } from '../../support/spreadsheets.ts';

const site = await startSite();
const { office, treasurer, pastor, enter, addHistory, donor, edit, signIn, spareAccount, link, merge, readdress } =
  await recordHolds(site);
const admin = await site.as('admin');

/** Each returns the donor, and an account that the office has steered to her record. */
const CHAINS = {
  async 'changing the email'() {
    const rosa = await donor();
    return [rosa, await signIn(await readdress(rosa))];
  },
  async 'adding a first phone'() {
    const [rosa, phone] = [await donor(), newPhone()];
    await edit(rosa, { phone });
    return [rosa, await signIn(phone)];
  },
  async 'clearing the email, then adding one'() {
    const rosa = await donor();
    await edit(rosa, { email: null });
    return [rosa, await signIn(await readdress(rosa))];
  },
  async 'changing the email back after signing in'() {
    const rosa = await donor();
    const spare = await signIn(await readdress(rosa));
    await edit(rosa, { email: rosa.email });
    return [rosa, spare];
  },
  async 'proving a further address from the held account'() {
    const rosa = await donor();
    const spare = await signIn(await readdress(rosa));
    await proveAnother(site, spare, { email: newEmail() });
    return [rosa, spare];
  },
  async 'changing the email before she has any history'() {
    const rosa = await enter({ phone: newPhone() });
    const spare = await signIn(await readdress(rosa));
    await addHistory({ ...rosa, email: null });
    return [rosa, spare];
  },
  async 'going back to an address that a confirmed one replaced'() {
    const rosa = await donor();
    await readdress(rosa, admin);
    await edit(rosa, { email: rosa.email });
    return [rosa, await signIn(rosa.email)];
  },
  ...Object.fromEntries(
    Object.entries({
      'clearing a shared address from the other adult': (other) => edit(other, { email: null }),
      'marking the other adult as a child': (other) => edit(other, { isChild: true }),
      'marking the other adult as dead': (other) => edit(other, { status: 'deceased' }),
      'deleting the other adult': ({ id }) => office.mutate(PERSON_DELETE, { id }),
      'merging the other adult into her': merge,
      'merging the other adult into a third': async (other) => merge(other, await enter()),
    }).map(([name, leave]) => [
      name,
      async () => {
        const rosa = await donor();
        await leave(await enter({ email: rosa.email }), rosa);
        return [rosa, await signIn(rosa.email)];
      },
    ]),
  ),
  async 'making an adult of a child'() {
    const rosa = await donor({ isChild: true });
    await edit(rosa, { isChild: false });
    return [rosa, await signIn(rosa.email)];
  },
  async 'reviving the dead'() {
    const rosa = await donor({ status: 'deceased' });
    await edit(rosa, { status: 'member' });
    return [rosa, await signIn(rosa.email)];
  },
  async 'unlinking a spare account and linking it, twice over'() {
    const [rosa, spare] = [await donor(), await spareAccount()];
    await link(spare, rosa);
    await office.mutate(ACCOUNT_UNLINK, { accountId: spare.accountId });
    await link(spare, rosa);
    await link(spare, rosa);
    return [rosa, spare];
  },
  async 'unlinking her, to sign in by the record’s other address'() {
    const rosa = await donor({ phone: newPhone() });
    await office.mutate(ACCOUNT_UNLINK, { accountId: (await signIn(rosa.email)).accountId });
    return [rosa, await signIn(rosa.phone)];
  },
  async 'merging a made-up record into hers'() {
    const [rosa, puppet] = [await donor(), await enter()];
    const spare = await signIn(puppet.email);
    await merge(puppet, rosa);
    return [rosa, spare];
  },
  async 'merging hers into the record of another donor'() {
    const [rosa, puppet] = [await donor(), await donor()];
    const spare = await signIn(puppet.email);
    await merge(rosa, puppet);
    return [puppet, spare];
  },
  async 'merging hers into a made-up record, and signing in afterwards'() {
    const [rosa, puppet] = [await donor(), await enter()];
    await merge(rosa, puppet);
    return [puppet, await signIn(puppet.email)];
  },
  async 'filling her blank phone by a merge'() {
    const [rosa, puppet] = [await donor(), await enter({ email: null, phone: newPhone() })];
    await merge(puppet, rosa);
    return [rosa, await signIn(puppet.phone)];
  },
  async 'going back to the made-up record’s first address after a merge'() {
    const [rosa, puppet] = [await donor(), await enter()];
    await readdress(puppet);
    await merge(rosa, puppet);
    await edit(puppet, { email: puppet.email });
    return [puppet, await signIn(puppet.email)];
  },
  async 'importing over her email'() {
    const [rosa, email] = [await donor({ phone: newPhone() }), newEmail()];
    await transfers(site, office).run(rowOf(rosa, email, rosa.phone), { overwrite: true });
    return [rosa, await signIn(email)];
  },
  async 'importing a phone, and undoing that after signing in'() {
    const [rosa, phone] = [await donor(), newPhone()];
    const { run, undo } = transfers(site, office);
    const done = await run(rowOf(rosa, rosa.email, phone));
    const spare = await signIn(phone);
    await undo(done);
    return [rosa, spare];
  },
  async 'undoing an administrator’s import, to bring an old address back'() {
    const rosa = await donor({ phone: newPhone() });
    const done = await transfers(site, admin).run(rowOf(rosa, newEmail(), rosa.phone), { overwrite: true });
    await transfers(site, office).undo(done);
    return [rosa, await signIn(rosa.email)];
  },
  async 'having the new address invited to the staff'() {
    const rosa = await donor();
    const email = await readdress(rosa);
    await admin.mutate(mutation('userInvite', { input: 'UserInviteInput!' }), { input: { email, roles: ['editor'] } });
    return [rosa, await signIn(email)];
  },
};

test.each(Object.keys(CHAINS))('%s opens each history only when its keeper confirms', async (chain) => {
  const [rosa, spare] = await CHAINS[chain]();
  if (/^(clearing a shared|deleting the other)|other adult into a third/.test(chain)) {
    // He may still read the mailbox. The holds must stand too once the account has a way in of its own.
    expect(await spare.refusal('{ viewer { dataExport } }')).toBe('FORBIDDEN');
    await site.sql('UPDATE session SET address = NULL WHERE account_id = $1', [spare.accountId]);
  }
  expect(await reachOf(spare)).toEqual(CLOSED);
  await confirmAll(office, rosa);
  expect(await reachOf(spare)).toEqual(CLOSED);
  await confirmAll(treasurer, rosa);
  expect(await reachOf(spare)).toEqual({ giving: true, pastoral: false });
  await confirmAll(pastor, rosa);
  expect(await reachOf(spare)).toEqual(OPEN);
});

test('a wrong change leaves the list once the office puts the address back and unlinks the account', async () => {
  const rosa = await donor();
  await readdress(rosa);
  const spare = await signIn(await readdress(rosa));
  await edit(rosa, { email: rosa.email });
  expect(await changesFor(treasurer, rosa)).toMatchObject([{ details: [{ kind: 'account' }] }]);
  await office.mutate(ACCOUNT_UNLINK, { accountId: spare.accountId });
  expect([await changesFor(treasurer, rosa), await changesFor(pastor, rosa)]).toEqual([[], []]);
  expect(await reachOf(spare)).toEqual(CLOSED);
});

test.each(['into', 'over'])(
  'a namesake whom an administrator merges %s a member waits for a confirmation',
  async (way) => {
    const member = await donor({ status: 'member' });
    const namesake = await site.as('stranger', { fullName: member.name });
    expect(await reachOf(namesake)).toEqual(CLOSED);
    const [{ id }] = await site.sql('SELECT person_id AS id FROM account WHERE id = $1', [namesake.account.id]);
    const [fromId, intoId] = way === 'into' ? [id, member.id] : [member.id, id];
    await admin.mutate(PERSON_MERGE, { fromId, intoId });
    expect(await reachOf(namesake)).toEqual(CLOSED);
    await namesake.mutate(APPROVAL.redeem, { code: (await welcomeCode(office)).code });
    expect(await reachOf(namesake)).toEqual(CLOSED);
    await confirmAll(admin, member);
    expect(await reachOf(namesake)).toEqual(OPEN);
  },
);
