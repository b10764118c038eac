import { vi } from 'vitest';
import { mutation } from './caller.ts';
import { memberOnRecord } from './people.ts';

export const ADDRESS = '41 Quince Court';

const [id, groupId, version] = ['ID!', 'ID!', 'Int'];

export const GROUP = {
  create: mutation('groupCreate', { input: 'GroupInput!' }, 'group { id version }'),
  update: mutation('groupUpdate', { id, input: 'GroupInput!', version }),
  archive: mutation('groupArchive', { id, isArchived: 'Boolean!' }),
  delete: mutation('groupDelete', { id }),
  join: mutation('groupJoin', { id, note: 'String' }, 'tie'),
  leave: mutation('groupLeave', { id }),
  addPerson: mutation('adminGroupMemberAdd', { groupId, personId: 'ID!' }),
  rearrange: mutation('groupRearrange', { id, input: 'GroupArrangementsInput!' }),
  postGuide: mutation('groupGuidePost', { groupId, input: 'GroupGuideInput!' }),
  message: mutation('groupMessageSend', { groupId, body: 'String!' }),
  invite: mutation('groupInvitationSend', { groupId, address: 'String!' }),
  withdraw: mutation('groupInvitationWithdraw', { id }),
  addNewcomer: mutation('groupNewcomerAdd', { groupId, input: 'GroupNewcomerInput!' }),
  shareHistory: mutation('groupHistoryShare', { id }),
  handOver: mutation('groupHandOver', { id }),
};

const mutationsOf = (prefix) => ({
  approve: mutation(`${prefix}RequestApprove`, { id }),
  remove: mutation(`${prefix}MemberRemove`, { id }),
  setLeader: mutation(`${prefix}LeaderSet`, { id, isLeader: 'Boolean!' }),
  addMeeting: mutation(`${prefix}MeetingCreate`, { groupId, input: 'GroupMeetingInput!' }),
  updateMeeting: mutation(`${prefix}MeetingUpdate`, { id, input: 'GroupMeetingInput!', version }),
  cancelMeeting: mutation(`${prefix}MeetingCancel`, { id, isCancelled: 'Boolean!', note: 'String' }),
  attend: mutation(`${prefix}AttendanceSave`, { id, memberIds: '[ID!]!', version }),
});
export const LEADER = mutationsOf('group');
export const STAFF = mutationsOf('adminGroup');

const MEETING = 'id version day time place homeAddress note isCancelled attendance';
const ENTRY = 'id name email phone note isLeader personId';
const DESK = `homeAddress roster { ${ENTRY} } requests { ${ENTRY} } invitations { id address }
  comingMeetings { ${MEETING} } heldMeetings { nodes { ${MEETING} } }`;
const INSIDE = `homeAddress guideText studyGuide { id } calendarFile meetings { ${MEETING} } companions { name isLeader }
  messages { nodes { body author { name } } }`;

export const EVERYTHING = `id name place placesLeft ownTie leaderNames inside { ${INSIDE} } desk { ${DESK} }`;

export const readGroup = (caller, group) =>
  caller.query(`query ($id: ID!) { group(id: $id) { ${EVERYTHING} } }`, { id: group.id });

export async function leaderViewOf(staff, group) {
  return (await staff.query(`query ($id: ID!) { adminGroup(id: $id) { desk { ${DESK} } } }`, { id: group.id })).desk;
}

export async function entryOf(staff, group, name) {
  const { roster, requests } = await leaderViewOf(staff, group);
  return [...roster, ...requests].find((entry) => entry.name === name);
}

/** An open group on Wednesdays at 19:00 in a home, unless the details differ. */
export async function addGroup(staff, details = {}) {
  const usual = { name: { en: 'Romans', es: 'Romanos' }, topic: 'bible', language: 'both', admission: 'open' };
  const where = { weekday: 3, time: '7 PM', place: { en: 'A home', es: 'Una casa' }, homeAddress: ADDRESS };
  return (await staff.mutate(GROUP.create, { input: { ...usual, ...where, ...details } })).group;
}

/** A new member of the site, whom the office puts in the group. `entryId` is their place on its roster. */
export async function enrol(site, staff, group, fullName, { isLeader = false, ...details } = {}) {
  const member = await memberOnRecord(site, fullName, details);
  const { personId } = member;
  await staff.mutate(GROUP.addPerson, { groupId: group.id, personId });
  const entry = await entryOf(staff, group, fullName);
  if (isLeader) await staff.mutate(STAFF.setLeader, { id: entry.id, isLeader });
  return Object.assign(member, { entryId: entry.id });
}

export async function noticeTitles(member) {
  return (await member.query('{ viewer { notices { nodes { title } } } }')).notices.nodes.map(({ title }) => title);
}

export async function statementsFor(site, request) {
  const logged = vi.spyOn(site.services.dataSource.logger, 'logQuery');
  await request();
  const { length } = logged.mock.calls;
  logged.mockRestore();
  return length;
}
