import { mutation } from './caller.ts';
import { CODE_SIGN_IN, SIGN_UP } from './sign-in.ts';
import { PASSWORD } from './site.ts';

export const APPROVAL = {
  approve: mutation('accountApprove', { id: 'ID!' }),
  decline: mutation('accountDecline', { id: 'ID!' }),
  replaceCode: mutation('welcomeCodeReplace', {}, 'welcomeCode { code }'),
  redeem: mutation('welcomeCodeRedeem', { code: 'String!' }),
};

export const statusOf = async (caller) => (await caller.query('{ viewer { approvalStatus } }')).approvalStatus;

export const welcomeCode = (office) => office.query('{ welcomeCode { code url } }');

export const accountsThatAre = async (office, status) =>
  (
    await office.query(
      `{ accountApprovals(status: ${status}, first: 100) { nodes { id fullName email hasNamesake groupNames } } }`,
    )
  ).nodes;

/** Through the public form, as anyone can. */
export async function signUp(site, fullName, email) {
  const caller = site.guest();
  const { requestId } = await caller.mutate(SIGN_UP, {
    input: { fullName, email, password: PASSWORD },
  });
  caller.token = (await caller.mutate(CODE_SIGN_IN, { requestId, code: (await site.emailTo(email)).code })).accessToken;
  const [account] = await site.sql('SELECT id, email, person_id AS "personId" FROM account WHERE email = $1', [email]);
  return Object.assign(caller, { account, memberToken: caller.token });
}
