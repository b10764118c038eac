import { expect, test } from 'vitest';
import { ASK_TO_JOIN } from '../../support/inbox.ts';
import * as api from '../../support/sign-in.ts';
import { PASSWORD, startSite } from '../../support/site.ts';

const site = await startSite();

const onTheWifi = () => site.guest().with({ ip: '203.0.113.7' });

const crowd = Array.from({ length: 300 }, (_, index) =>
  index % 2 ? { email: `pew-${index}@example.org` } : { phone: `+1559555${1000 + index}` },
);

const allAtOnce = (act) => Promise.all(crowd.map(act));

/** Everyone asks at once; then those with an email open its link, and the others type their code. */
async function proveAddresses(operation, details) {
  const asked = await allAtOnce((address) => onTheWifi().mutate(operation, { input: { ...address, ...details } }));
  await site.runJobs();
  return allAtOnce(({ email, phone }, index) => {
    const { requestId } = asked[index];
    if (email) {
      const [, token] = /#token=(\S+)/.exec(site.smtp.emails.findLast(({ to }) => to === email).text);
      return onTheWifi().mutate(api.LINK_SIGN_IN, { token, requestId });
    }
    const [code] = /\b\d{6}\b/.exec(site.twilio.texts.findLast(({ to }) => to === phone).body);
    return onTheWifi().mutate(api.CODE_SIGN_IN, { requestId, code });
  });
}

const countIn = (payloads) => payloads.filter(({ accessToken }) => accessToken).length;

test('300 people on one Wi-Fi address all sign up, sign in again in each way, and send a form', async () => {
  expect(countIn(await proveAddresses(api.SIGN_UP, { fullName: 'Ana Vega', password: PASSWORD }))).toBe(300);
  expect(countIn(await proveAddresses(api.CODE_SEND, {}))).toBe(300);
  const byPassword = await allAtOnce(async (address, index) => {
    if (index % 3 === 0) await onTheWifi().problem(api.PASSWORD_SIGN_IN, { input: { ...address, password: 'typo' } });
    return onTheWifi().mutate(api.PASSWORD_SIGN_IN, { input: { ...address, password: PASSWORD } });
  });
  expect(countIn(byPassword)).toBe(300);
  await allAtOnce((address) =>
    onTheWifi().mutate(ASK_TO_JOIN, { input: { ...address, firstName: 'Ana', lastName: 'Vega' } }),
  );
  expect(await site.sql('SELECT count(*)::int FROM inbox_item')).toEqual([{ count: 300 }]);
}, 600_000);
