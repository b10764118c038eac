import { expect, test } from 'vitest';
import { mutation } from '../../support/caller.ts';
import { travel } from '../../support/clock.ts';
import { PASSWORD_SIGN_IN, REFRESH, VIEWER } from '../../support/sign-in.ts';
import { PASSWORD, startSite } from '../../support/site.ts';

const site = await startSite();
const copyOf = (device) => device.with({ cookies: new Map(device.cookies) });

async function refresh(device) {
  device.token = (await device.mutate(REFRESH)).accessToken;
  return device.query(VIEWER);
}

test('the access token lasts 15 minutes, and the HttpOnly cookie rotates to renew it', async () => {
  const member = await site.as('member');
  const cookie = member.cookies.get('ff_refresh');
  travel({ minutes: 16 });
  expect(await member.refusal(VIEWER)).toBe('UNAUTHENTICATED');
  expect((await refresh(member)).id).toBe(member.account.id);
  expect(member.cookies.get('ff_refresh')).not.toBe(cookie);

  const response = await fetch(`${site.url}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', cookie: `ff_refresh=${member.cookies.get('ff_refresh')}` },
    body: JSON.stringify({ query: REFRESH }),
  });
  expect(response.headers.getSetCookie()[0]).toMatch(/^ff_refresh=.+; Path=\/graphql; HttpOnly; SameSite=Lax$/);
});

test('tabs that refresh together all stay signed in', async () => {
  const member = await site.as('member');
  const tabs = [copyOf(member), copyOf(member), copyOf(member)];
  await Promise.all(tabs.map(refresh));
  travel({ hours: 1 });
  expect((await refresh(tabs[1])).id).toBe(member.account.id);
});

test('a refresh whose answer was lost can be repeated later', async () => {
  const member = await site.as('member');
  await copyOf(member).mutate(REFRESH);
  travel({ days: 2 });
  expect((await refresh(member)).id).toBe(member.account.id);
});

test('replaying a replaced cookie ends the session for both holders', async () => {
  const member = await site.as('member');
  const thief = copyOf(member);
  await refresh(member);
  travel({ minutes: 2 });
  expect((await thief.problem(REFRESH)).code).toBe('SESSION_ENDED');
  expect(await member.refusal(VIEWER)).toBe('UNAUTHENTICATED');
  expect((await member.problem(REFRESH)).code).toBe('SESSION_ENDED');
});

test('a device stays signed in while it is used, and not after 90 idle days', async () => {
  const member = await site.as('member');
  for (const days of [89, 89]) {
    travel({ days });
    await refresh(member);
  }
  travel({ days: 91 });
  expect((await member.problem(REFRESH)).code).toBe('SESSION_ENDED');
});

test('signing out ends the member token, the admin token and the cookie at once', async () => {
  const admin = await site.as('admin');
  const before = copyOf(admin);
  await admin.with({ token: undefined }).mutate(mutation('sessionEnd'));
  expect(await before.refusal(VIEWER)).toBe('UNAUTHENTICATED');
  expect(await before.with({ token: admin.memberToken }).refusal(VIEWER)).toBe('UNAUTHENTICATED');
  expect((await before.problem(REFRESH)).code).toBe('SESSION_ENDED');
});

test('a refresh cookie and an unsigned token are no bearer tokens', async () => {
  const member = await site.as('member');
  const unsigned = `${btoa('{"alg":"none"}').replaceAll('=', '')}.${member.token.split('.')[1]}.`;
  for (const token of [member.cookies.get('ff_refresh'), unsigned]) {
    expect(await member.with({ token }).refusal(VIEWER)).toBe('UNAUTHENTICATED');
  }
});

test("members see and end their own devices, and nobody else's", async () => {
  const [laptop, stranger] = [await site.as('member'), await site.as('member')];
  const phone = site.guest();
  phone.token = (
    await phone.mutate(PASSWORD_SIGN_IN, { input: { email: laptop.account.email, password: PASSWORD } })
  ).accessToken;
  const { devices } = await laptop.query('{ viewer { devices { id isCurrent } } }');
  expect(devices.map(({ isCurrent }) => isCurrent)).toEqual([false, true]);

  const signOut = mutation('deviceSignOut', { id: 'ID!' });
  expect((await stranger.problem(signOut, { id: devices[0].id })).code).toBe('NOT_FOUND');
  await phone.query(VIEWER);
  await laptop.mutate(signOut, { id: devices[0].id });
  expect(await phone.refusal(VIEWER)).toBe('UNAUTHENTICATED');
});
