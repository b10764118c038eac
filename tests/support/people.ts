import { can } from '#platform/access/actor.ts';
import { personRows } from '#platform/person-handler.ts';
import { Caller, mutation } from './caller.ts';
import { CODE_SEND, CODE_SIGN_IN } from './sign-in.ts';

const DETAILS = `id version name firstName lastName nickname email phone status language birthDate isChild tags
  wantsEmail wantsTexts household { id name street }`;

export const PERSON_CREATE = mutation('personCreate', { input: 'PersonInput!' }, `person { ${DETAILS} }`);
export const PERSON_UPDATE = mutation(
  'personUpdate',
  { id: 'ID!', input: 'PersonInput!', version: 'Int' },
  `person { ${DETAILS} }`,
);
export const PERSON_DELETE = mutation('personDelete', { id: 'ID!' });
export const PERSON_MERGE = mutation(
  'personMerge',
  { fromId: 'ID!', intoId: 'ID!', intoVersion: 'Int' },
  `person { ${DETAILS} }`,
);
export const MERGE_PREVIEW = `query ($fromId: ID!, $intoId: ID!) {
  personMergePreview(fromId: $fromId, intoId: $intoId) { result { ${DETAILS} } setAside } }`;
export const CONSENT_SET = mutation('personConsentSet', {
  id: 'ID!',
  channel: 'Channel!',
  isGranted: 'Boolean!',
});
export const NOTE_ADD = mutation('personNoteCreate', { personId: 'ID!', input: 'PersonNoteInput!' }, 'note { id }');
export const HOUSEHOLD_CREATE = mutation(
  'householdCreate',
  { personId: 'ID!', input: 'HouseholdInput!' },
  'household { id }',
);
export const ACCOUNT_LINK = mutation('personAccountLink', { personId: 'ID!', accountId: 'ID!' });

export async function addPerson(staff, name, details = {}) {
  const [firstName, lastName] = name.split(/ (?=\S+$)/);
  return (await staff.mutate(PERSON_CREATE, { input: { firstName, lastName, ...details } })).person;
}

export function readPerson(staff, { id }, selection = DETAILS) {
  return staff.query(`query ($id: ID!) { person(id: $id) { ${selection} } }`, { id });
}

/** A member who has just proved an email address or phone with a code. */
export async function signInByCode(site, address) {
  // Earlier mail goes first, so that the newest message is the code.
  await site.runJobs();
  const caller = new Caller(site.url);
  const isEmail = address.includes('@');
  const { requestId } = await caller.mutate(CODE_SEND, { input: { [isEmail ? 'email' : 'phone']: address } });
  const { code } = await (isEmail ? site.emailTo(address) : site.textTo(address));
  caller.token = (await caller.mutate(CODE_SIGN_IN, { requestId, code })).accessToken;
  return caller;
}

export const downloadOf = async (member) => (await member.query('{ viewer { dataExport } }')).dataExport;

/** A table of money that must be kept and that only admin:giving may see, joined to the site as a module would. */
export async function addLedger(site) {
  await site.sql(`CREATE TABLE ledger (id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    created_at timestamptz NOT NULL, person_id uuid NOT NULL REFERENCES person, cents integer)`);
  const rowsOf = (id) => site.sql('SELECT * FROM ledger WHERE person_id = $1', [id]);
  const entry = ({ id, created_at, cents }) => ({
    id,
    at: created_at,
    title: { en: `Gave ${cents}¢`, es: `Dio ${cents}¢` },
  });
  const handler = personRows('ledger', {
    exported: ['cents'],
    onErase: { keepAs: { en: 'gift records', es: 'registros de ofrendas' } },
    timeline: async ({ actor }, id) => (can(actor, 'admin:giving') ? (await rowsOf(id)).map(entry) : []),
  });
  site.services.modules = [...site.services.modules, { personHandlers: [handler] }];
  return {
    handler,
    // A second apart, since two inserts can share a millisecond and then have no order on the timeline.
    give: ({ id }, cents) =>
      site.sql(
        `INSERT INTO ledger (person_id, cents, created_at)
         SELECT $1, $2, now() - interval '1 hour' + count(*) * interval '1 second' FROM ledger`,
        [id, cents],
      ),
    total: async ({ id }) => (await rowsOf(id)).reduce((sum, { cents }) => sum + cents, 0),
  };
}

/** A member whose account is linked to their record. */
export async function memberOnRecord(site, fullName, details = {}) {
  const member = await site.as('member', { fullName, ...details });
  const [{ id: personId }] = await site.sql(
    `INSERT INTO person (first_name, last_name, email, language)
     VALUES (split_part($1, ' ', 1), split_part($1, ' ', 2), $2, 'en') RETURNING id`,
    [fullName, member.account.email],
  );
  await site.sql('UPDATE account SET person_id = $1 WHERE id = $2', [personId, member.account.id]);
  return Object.assign(member, { personId });
}
