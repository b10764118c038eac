import { expect, test } from 'vitest';
import { travel } from '../../support/clock.ts';
import { CODE_SEND, CODE_SIGN_IN, LINK_SIGN_IN, PASSWORD_SIGN_IN, SIGN_UP, VIEWER } from '../../support/sign-in.ts';
import { PASSWORD, startSite } from '../../support/site.ts';

const site = await startSite();
const details = (email, more?) => ({ input: { fullName: 'Rosa María Peña', email, password: 'sixsix', ...more } });
const credentials = (email, password = 'sixsix') => ({ input: { email, password } });

test('an email sign-up works only once it is confirmed, in any case', async () => {
  const rosa = site.guest();
  const { requestId } = await rosa.mutate(SIGN_UP, details(' Rosa@Example.ORG ', { phone: '559.555.0111' }));
  expect(await rosa.problem(PASSWORD_SIGN_IN, credentials('rosa@example.org'))).toMatchObject({
    message: 'Please check your email and click the confirmation link first.',
  });

  const { token } = await site.emailTo('rosa@example.org');
  expect(await rosa.mutate(LINK_SIGN_IN, { token, requestId })).toMatchObject({ needsPassword: false });
  const { accessToken } = await site.guest().mutate(PASSWORD_SIGN_IN, credentials('ROSA@example.org'));
  expect(await rosa.with({ token: accessToken }).query(VIEWER)).toMatchObject({
    email: 'rosa@example.org',
    name: 'rosamaríapeña',
    initials: 'RM',
    phone: null,
    unverifiedPhone: '+15595550111',
    roles: [],
  });
  const [{ password_hash }] = await site.sql(`SELECT password_hash FROM account WHERE email = 'rosa@example.org'`);
  expect(password_hash).toMatch(/^\$argon2id\$/);
});

test('a phone sign-up is confirmed by a texted code, and the phone then signs in however it is typed', async () => {
  const luis = site.guest().with({ language: 'es' });
  const { requestId } = await luis.mutate(SIGN_UP, details(null, { phone: '(559) 555-0112', username: 'Luis P' }));
  const { code, body } = await site.textTo('+15595550112');
  expect(body).toBe(`First Faith: ${code} es su código. No lo comparta con nadie.`);
  await luis.mutate(CODE_SIGN_IN, { requestId, code: `${code.slice(0, 3)} ${code.slice(3)}` });

  for (const phone of ['5595550112', '1-559-555-0112', '+1 559 555 0112']) {
    const { accessToken } = await luis.mutate(PASSWORD_SIGN_IN, { input: { phone, password: 'sixsix' } });
    expect(await luis.with({ token: accessToken }).query(VIEWER)).toMatchObject({ username: 'luisp', language: 'es' });
  }
});

test.each([
  [{ fullName: ' ' }, 'fullName', 'Full name, email, and password are required'],
  [{ email: '' }, 'email', 'Full name, email, and password are required'],
  [{ password: '' }, 'password', 'Full name, email, and password are required'],
  [{ passwordConfirmation: 'other!' }, 'passwordConfirmation', 'Passwords do not match'],
  [{ password: 'five5' }, 'password', 'Password must be at least 6 characters long'],
  [{ email: 'rosa@' }, 'email', 'Enter an email address such as name@example.org.'],
  [{ phone: '555' }, 'phone', 'Enter a phone number with its area code, such as (559) 555-0123.'],
])('a sign-up with %o is refused', async (change, field, message) => {
  expect(await site.guest().problem(SIGN_UP, details('new@example.org', change))).toMatchObject({ field, message });
});

test('errors come in the language of the request', async () => {
  const guest = site.guest().with({ language: 'es-MX,es;q=0.9,en;q=0.8' });
  const { message } = await guest.problem(SIGN_UP, details('new@example.org', { password: 'x' }));
  expect(message).toBe('La contraseña debe tener al menos 6 caracteres');
});

test("a stranger's password and phone are dropped when the owner opens the confirmation link", async () => {
  const stranger = site.guest();
  const { requestId } = await stranger.mutate(SIGN_UP, details('owner@example.org', { phone: '5595550113' }));
  const { token, code } = await site.emailTo('owner@example.org');

  const { accessToken, needsPassword } = await site.guest().mutate(LINK_SIGN_IN, { token });
  expect(needsPassword).toBe(true);
  expect(await site.guest().with({ token: accessToken }).query(VIEWER)).toMatchObject({ unverifiedPhone: null });
  expect((await stranger.problem(PASSWORD_SIGN_IN, credentials('owner@example.org'))).code).toBe('INVALID_CREDENTIALS');
  expect((await stranger.problem(CODE_SIGN_IN, { requestId, code })).code).toBe('WRONG_CODE');
});

test('a stranger gains nothing when the owner arrives by a link of their own', async () => {
  const stranger = site.guest();
  await stranger.mutate(SIGN_UP, details('later@example.org'));
  const planted = await site.emailTo('later@example.org');
  const owner = site.guest();
  const { requestId } = await owner.mutate(CODE_SEND, { input: { email: 'later@example.org' } });
  const { accessToken } = await owner.mutate(CODE_SIGN_IN, {
    requestId,
    code: (await site.emailTo('later@example.org')).code,
  });

  expect(await owner.with({ token: accessToken }).query(VIEWER)).toMatchObject({ name: 'later' });
  expect((await stranger.problem(PASSWORD_SIGN_IN, credentials('later@example.org'))).code).toBe('INVALID_CREDENTIALS');
  expect((await owner.problem(LINK_SIGN_IN, { token: planted.token })).code).toBe('LINK_EXPIRED');
});

test('signing up again reveals nothing and changes nothing', async () => {
  const { email } = await site.addAccount('member');
  const guest = site.guest();
  const { requestId } = await guest.mutate(SIGN_UP, details(email));
  expect((await guest.problem(PASSWORD_SIGN_IN, credentials(email))).code).toBe('EMAIL_NOT_CONFIRMED');
  const { subject, token } = await site.emailTo(email);
  expect(subject).toBe('You already have an account at First Faith');

  await guest.mutate(LINK_SIGN_IN, { token, requestId });
  await guest.mutate(PASSWORD_SIGN_IN, credentials(email, PASSWORD));
});

test('a confirmation lasts a day', async () => {
  await site.guest().mutate(SIGN_UP, details('slow@example.org'));
  const { token } = await site.emailTo('slow@example.org');
  travel({ hours: 24, seconds: 1 });
  expect((await site.guest().problem(LINK_SIGN_IN, { token })).code).toBe('LINK_EXPIRED');
});
