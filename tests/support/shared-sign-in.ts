import { mutation } from './caller.ts';
import { CODE_SEND } from './sign-in.ts';

const ANSWER =
  'accessToken needsPassword choices { id name hint isNew needsSecondCode } secondCode { requestId sentTo }';
const WHO = { asksWho: 'Boolean', choiceId: 'ID', newName: 'String' };

export const CODE_AS = mutation('codeSignIn', { requestId: 'String!', code: 'String!', ...WHO }, ANSWER);
export const LINK_AS = mutation('linkSignIn', { token: 'String!', requestId: 'String', ...WHO }, ANSWER);
export const OFFICE_CODE = mutation('officeCodeCreate', { accountId: 'ID!' }, 'code');
export const OFFICE_CODE_REDEEM = mutation('officeCodeRedeem', { input: 'OfficeCodeInput!' });

const addressInput = (address) => ({ [address.includes('@') ? 'email' : 'phone']: address });

const messageTo = (site, address) => (address.includes('@') ? site.emailTo(address) : site.textTo(address));

/** Proves an address as the pages do. `answer` replies to "Who are you?". The device keeps any token that it gets. */
export async function prove(site, address, { device = site.guest(), send = CODE_SEND, input = {} } = {}) {
  await site.runJobs();
  const { requestId } = await device.mutate(send, { input: { ...addressInput(address), ...input } });
  const proof = { requestId, code: (await messageTo(site, address)).code, asksWho: true };
  async function answer(who = {}) {
    const payload = await device.mutate(CODE_AS, { ...proof, ...who });
    device.token = payload.accessToken;
    return { ...payload, device, proof, answer, names: payload.choices?.map(({ name }) => name) };
  }
  return answer();
}

/** Signs in by a shared address, as the person of that name. */
export async function signInAs(site, address, name, options?) {
  const { choices, answer } = await prove(site, address, options);
  return (await answer({ choiceId: choices.find((choice) => choice.name === name).id })).device;
}

export async function typeSecondCode(site, { device, secondCode }, address) {
  const { code } = await messageTo(site, address);
  device.token = (await device.mutate(CODE_AS, { requestId: secondCode.requestId, code, asksWho: true })).accessToken;
  return device;
}

export const viewerOf = (member) =>
  member.query('{ viewer { id fullName email phone unverifiedPhone isShared sharedAddresses } }');
