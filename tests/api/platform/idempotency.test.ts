import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { sweepIdempotencyKeys } from '#platform/idempotency/keys.ts';
import { mutation } from '../../support/caller.ts';
import { PASSWORD, startSite } from '../../support/site.ts';
import { addProduct, readOrder, REFUND, SELL } from '../../support/store.ts';

const site = await startSite();
const admin = await site.as('admin');

const CREATE = mutation('personCreate', { input: 'PersonInput!' }, 'person { id lastName }');
const SIGN_IN = mutation('passwordSignIn', { input: 'CredentialsInput!' }, 'accessToken');

const keyed = (caller) => caller.with({ key: randomUUID() });
const newPerson = () => ({ input: { firstName: 'Luz', lastName: randomUUID() } });
const copiesOf = async ({ input }) =>
  (await site.sql('SELECT FROM person WHERE last_name = $1', [input.lastName])).length;

async function sale() {
  const { variantId } = await addProduct(admin, { priceCents: 5000 });
  return {
    input: { requestKey: randomUUID(), items: [{ variantId, quantity: 1 }], tender: 'cash', isHandedOver: true },
  };
}

test('a $20 refund that is sent again is made once', async () => {
  const { order } = await admin.mutate(SELL, await sale());
  const caller = keyed(admin);
  for (let sent = 0; sent < 2; sent += 1) await caller.mutate(REFUND, { id: order.id, input: { cents: 2000 } });
  expect((await readOrder(admin, order)).refundedCents).toBe(2000);
});

test('the same refund under a new key is a second one', async () => {
  const { order } = await admin.mutate(SELL, await sale());
  for (let sent = 0; sent < 2; sent += 1) await keyed(admin).mutate(REFUND, { id: order.id, input: { cents: 2000 } });
  expect((await readOrder(admin, order)).refundedCents).toBe(4000);
});

test('copies that arrive at once are run once and answered alike', async () => {
  const [caller, person] = [keyed(admin), newPerson()];
  const answers = await Promise.all(Array.from({ length: 20 }, () => caller.mutate(CREATE, person)));
  expect(new Set(answers.map((each) => each.person.id)).size).toBe(1);
  expect(await copiesOf(person)).toBe(1);
});

test('a key is refused for another request', async () => {
  const caller = keyed(admin);
  await caller.mutate(CREATE, newPerson());
  expect(await caller.refusal(CREATE, newPerson())).toBe('IDEMPOTENCY_KEY_REUSED');
});

test('the order of the variables does not make another request', async () => {
  const [caller, { input }] = [keyed(admin), newPerson()];
  const first = await caller.mutate(CREATE, { input });
  expect(await caller.mutate(CREATE, { input: { lastName: input.lastName, firstName: 'Luz' } })).toEqual(first);
});

test('a request that wrote nothing gives its key back', async () => {
  const caller = keyed(admin);
  await caller.problem(CREATE, { input: { firstName: 'Eli', email: 'eli at home' } });
  expect((await caller.mutate(CREATE, newPerson())).person).not.toBeNull();
});

test("another caller with the same key and request never gets the first one's answer", async () => {
  const [caller, person] = [keyed(admin), newPerson()];
  const first = await caller.mutate(CREATE, person);
  const { key } = caller;
  expect(await site.guest().with({ key }).refusal(CREATE, person)).toBe('UNAUTHENTICATED');
  expect(await caller.with({ token: admin.memberToken }).refusal(CREATE, person)).toBe('ALREADY_RECEIVED');
  expect((await (await site.as('office')).with({ key }).mutate(CREATE, person)).person.id).not.toBe(first.person.id);
});

test('after signing in anew the request is neither repeated nor answered', async () => {
  const [caller, person] = [keyed(await site.as('office')), newPerson()];
  await caller.mutate(CREATE, person);
  const again = (await site.signIn(caller.account.email)).with({ key: caller.key });
  expect(await again.refusal(CREATE, person)).toBe('ALREADY_RECEIVED');
  expect(await copiesOf(person)).toBe(1);
});

test('an answer does not outlive the role that earned it', async () => {
  const [caller, person] = [keyed(await site.as('office')), newPerson()];
  await caller.mutate(CREATE, person);
  await site.sql(`UPDATE account SET roles = '{editor}' WHERE id = $1`, [caller.account.id]);
  expect(await caller.refusal(CREATE, person)).toBe('ALREADY_RECEIVED');
});

test('an answer does not outlive an erased person', async () => {
  const [caller, person] = [keyed(admin), newPerson()];
  const { id } = (await caller.mutate(CREATE, person)).person;
  await admin.mutate(mutation('personDelete', { id: 'ID!' }), { id });
  expect(await caller.refusal(CREATE, person)).toBe('ALREADY_RECEIVED');
  expect(await copiesOf(person)).toBe(0);
});

test('neither the key, the request nor the answer can be read in the table', async () => {
  const [caller, person] = [keyed(admin), newPerson()];
  await caller.mutate(CREATE, person);
  const stored = JSON.stringify(await site.sql('SELECT * FROM idempotency_key WHERE sealed_answer IS NOT NULL'));
  expect(stored).toContain('sealed_answer');
  for (const secret of [caller.key, person.input.lastName]) expect(stored).not.toContain(secret);
});

test('the answer goes after an hour, and the key after a day', async () => {
  const [caller, person] = [keyed(admin), newPerson()];
  const sweepAfter = (hours) =>
    sweepIdempotencyKeys.run({ ...site.ctx(), now: new Date(Date.now() + hours * 3_600_000) });
  await caller.mutate(CREATE, person);
  await sweepAfter(1.1);
  expect(await caller.refusal(CREATE, person)).toBe('ALREADY_RECEIVED');
  await sweepAfter(24.1);
  await caller.mutate(CREATE, person);
  expect(await copiesOf(person)).toBe(2);
});

test('a sign-in whose answer was lost gives the same session, with its cookie', async () => {
  const { email, id } = await site.addAccount('member');
  const [key, input] = [randomUUID(), { email, password: PASSWORD }];
  const [lost, again] = [site.guest().with({ key }), site.guest().with({ key })];
  const first = await lost.mutate(SIGN_IN, { input });
  expect(await again.mutate(SIGN_IN, { input })).toEqual(first);
  expect(again.cookies.get('ff_refresh')).toBe(lost.cookies.get('ff_refresh'));
  expect(await site.sql('SELECT FROM session WHERE account_id = $1', [id])).toHaveLength(1);
});

test('a token that a cookie earned is not replayed to a guest who has only the key', async () => {
  const REFRESH = mutation('sessionRefresh', {}, 'accessToken');
  const device = keyed(await site.as('member')).with({ token: undefined });
  await device.mutate(REFRESH);
  expect(await site.guest().with({ key: device.key }).refusal(REFRESH)).toBe('ALREADY_RECEIVED');
});

test("a guest's key must be long", async () => {
  const input = { email: 'a@example.org', password: PASSWORD };
  expect(await site.guest().with({ key: '1' }).refusal(SIGN_IN, { input })).toBe('IDEMPOTENCY_KEY_INVALID');
});

test('a token that has stopped is told so, however short its key', async () => {
  expect(await admin.with({ token: 'stopped', key: '1' }).refusal(CREATE, newPerson())).toBe('UNAUTHENTICATED');
});

test('an upload is known by its content', async () => {
  const UPLOAD = mutation('peopleImportUpload', { file: 'Upload!' }, 'peopleImport { id }');
  const fileOf = (name) => ({ file: new File([`First name,Last name\n${name},Paz\n`], 'people.csv') });
  const caller = keyed(admin);
  const first = await caller.mutate(UPLOAD, fileOf('Ana'));
  expect(await caller.mutate(UPLOAD, fileOf('Ana'))).toEqual(first);
  expect(await caller.refusal(UPLOAD, fileOf('Eva'))).toBe('IDEMPOTENCY_KEY_REUSED');
});
