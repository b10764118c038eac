import { mutation } from './caller.ts';
import { newEmail } from './campaigns.ts';
import { ASK_TO_MEET } from './inbox.ts';
import { ownGiving } from './online-giving.ts';
import { ACCOUNT_LINK, addPerson, downloadOf, PERSON_MERGE, PERSON_UPDATE, signInByCode } from './people.ts';
import { give } from './statements.ts';

export const CONFIRM = mutation('recordChangeConfirm', { id: 'ID!' });
export const REFUSE = mutation('recordChangeRefuse', { id: 'ID!' });
export const ACCOUNT_UNLINK = mutation('personAccountUnlink', { accountId: 'ID!', isLost: 'Boolean' });
export const YEAR = 2024;

export const CLOSED = { giving: false, pastoral: false };
export const OPEN = { giving: true, pastoral: true };

/** Which history an account can read, or null if the ways of reading it disagree. */
export async function reachOf(member) {
  const download = JSON.stringify(await downloadOf(member));
  const viewer = await member.query(`{ viewer { statements { year } statementPdf(year: ${YEAR}) { name } } }`);
  const ways = new Set([
    download.includes('777001'),
    (await ownGiving(member)).gifts.some(({ cents }) => cents === 777001),
    Boolean(viewer.statements?.length),
    viewer.statementPdf !== null,
  ]);
  return { giving: ways.size === 1 ? ways.has(true) : null, pastoral: download.includes('zebra') };
}

export const rowOf = ({ firstName, lastName }, email, phone) =>
  `First Name,Last Name,Email,Phone\n${firstName},${lastName},${email},${phone}`;

export async function changesFor(staff, { name }) {
  const fields = 'id personName changedBy cause scopes mergedNames details { kind previous value }';
  const { nodes } = await staff.query(`{ recordChanges(first: 100) { nodes { ${fields} } } }`);
  return nodes.filter(({ personName }) => personName === name);
}

export async function confirmAll(staff, person) {
  for (const { id } of await changesFor(staff, person)) await staff.mutate(CONFIRM, { id });
}

export async function proveAnother(site, member, input) {
  await site.runJobs();
  const request = mutation('addressChangeRequest', { input: 'AddressChangeInput!' }, 'requestId');
  const { requestId } = await member.mutate(request, { input });
  const { code } = await (input.email ? site.emailTo(input.email) : site.textTo(input.phone));
  await member.mutate(mutation('addressChangeConfirm', { requestId: 'String!', code: 'String!' }), { requestId, code });
}

export async function recordHolds(site) {
  const [office, treasurer, pastor] = [await site.as('office'), await site.as('treasurer'), await site.as('pastor')];
  let people = 0;
  const admin = await site.as('admin');
  /** By default an administrator enters them, so that nobody has to confirm who they are. */
  const enter = (details = {}, staff = admin) =>
    addPerson(staff, `Rosa Donor${(people += 1)}`, { email: newEmail(), ...details });

  const edit = ({ id }, input, staff = office) => staff.mutate(PERSON_UPDATE, { id, input });

  async function addHistory({ id, firstName, lastName, email, phone }) {
    await give(site, { id }, `${YEAR}-03-01`, 777001);
    if (!email && !phone) return;
    await site.guest().mutate(ASK_TO_MEET, { input: { firstName, lastName, email, phone, message: 'zebra' } });
  }

  async function signIn(address) {
    const member = await signInByCode(site, address);
    return Object.assign(member, { accountId: (await member.query('{ viewer { id } }')).id });
  }

  return {
    office,
    treasurer,
    pastor,
    enter,
    addHistory,
    signIn,
    /** With a gift and a request to meet a pastor. */
    async donor(details = {}, staff = admin) {
      const person = await enter(details, staff);
      await addHistory(person);
      return person;
    },
    edit,
    link: ({ accountId }, { id }, staff = office) => staff.mutate(ACCOUNT_LINK, { accountId, personId: id }),
    merge: (from, into) => office.mutate(PERSON_MERGE, { fromId: from.id, intoId: into.id }),
    async readdress(person, staff = office) {
      const email = newEmail();
      await edit(person, { email }, staff);
      return email;
    },
    /** An account that has no record. */
    async spareAccount() {
      const spare = await signIn(newEmail());
      await office.mutate(ACCOUNT_UNLINK, { accountId: spare.accountId });
      return spare;
    },
  };
}
