import { randomUUID } from 'node:crypto';
import { mutation } from './caller.ts';
import { RSVP_CREATE } from './events.ts';
import { memberOnRecord } from './people.ts';

const TARGET = { forPersonId: 'ID', version: 'Int' };
export const DETAILS_CORRECT = mutation('detailsCorrect', { input: 'OwnDetailsInput!', ...TARGET });
export const ADDRESS_CORRECT = mutation('addressCorrect', {
  input: 'OwnAddressInput!',
  movesAlone: 'Boolean',
  ...TARGET,
});
export const CHILD_ADD = mutation('childAdd', { input: 'OwnChildInput!' }, 'wasThere');
export const CHILD_CORRECT = mutation('childCorrect', { id: 'ID!', input: 'OwnChildInput!', version: 'Int' });
export const INVITE = mutation('relativeInvite', { input: 'RelativeInput!' });
export const OFFICE_INVITE = mutation('adminRelativeInvite', {
  personId: 'ID!',
  input: 'RelativeInput!',
  isPresent: 'Boolean!',
});
export const ACCEPT = mutation('relativeAccept', { id: 'ID!' });
export const END = mutation('relativeEnd', { id: 'ID!' });

export const FAMILY = `query ($forPersonId: ID) { viewer { family(forPersonId: $forPersonId) {
  person { version firstName lastName birthDate phone } otherPhones { number kind } fields { id name value }
  home { version street housemates canMoveAlone } children { id version firstName birthDate grade allergies } } } }`;

export const familyOf = async (member, forPersonId?) => (await member.query(FAMILY, { forPersonId })).family;
export const helping = async (member) => (await member.query('{ viewer { helping { id personId name } } }')).helping;

/** A surname that sounds like no other test's. */
export const surname = () =>
  `Q${randomUUID()
    .slice(0, 8)
    .replace(/\d/g, (digit) => 'gjklmnprtu'[digit])}`;

export async function accept(relative) {
  const { id } = (await helping(relative)).findLast(({ personId }) => !personId);
  await relative.mutate(ACCEPT, { id });
  return id;
}

/** Rosa, who reads Spanish, has named Diego, who has accepted. */
export async function trustedPair(site) {
  const lastName = surname();
  const rosa = await memberOnRecord(site, `Rosa ${lastName}`, { language: 'es' });
  await site.sql("UPDATE person SET language = 'es' WHERE id = $1", [rosa.personId]);
  const diego = await site.as('stranger', { fullName: 'Diego Luna' });
  await rosa.mutate(INVITE, { input: { name: 'Diego', address: diego.account.email } });
  return { rosa, diego, id: await accept(diego), forPersonId: rosa.personId, name: `Rosa ${lastName}` };
}

export const actsFor = async (rosa) =>
  (await rosa.query('{ viewer { relativeActs { nodes { relativeName title detail } } } }')).relativeActs.nodes;

export const rsvpsOf = async (member, forPersonId?) =>
  (
    await member.query('query ($forPersonId: ID) { viewer { eventRsvps(forPersonId: $forPersonId) { token } } }', {
      forPersonId,
    })
  ).eventRsvps;

export const rsvpFor = async ({ diego, forPersonId }, date, input = {}) =>
  (await diego.mutate(RSVP_CREATE, { dateId: date.id, input: { forPersonId, ...input } })).rsvp;
