import { mutation } from './caller.ts';

const WORDS = 'id body language translation audience review reviewNote answeredOn prayedCount author { name initials }';
const ENTRIES = 'entries { id kind body author { name } }';
const READ = `${WORDS} ${ENTRIES} isMine hasPrayed`;
const REVIEWED = `${WORDS} ${ENTRIES} version needsReview`;

const onPrayer = (name, args = {}, selection = READ) =>
  mutation(name, { id: 'ID!', ...args }, `prayer { ${selection} }`);

export const ASK = mutation('prayerAsk', { input: 'PrayerInput!' }, `prayer { ${READ} }`);
export const EDIT = onPrayer('prayerEdit', { input: 'PrayerChangesInput!' });
export const POST_UPDATE = onPrayer('prayerUpdatePost', { body: 'String!' });
export const MARK_ANSWERED = onPrayer('prayerMarkAnswered', { body: 'String' });
export const WITHDRAW = mutation('prayerWithdraw', { id: 'ID!' });
export const LEADER_TAKE_DOWN = mutation('groupPrayerTakeDown', { id: 'ID!' });
export const PRAY = onPrayer('prayerPray');
export const ENCOURAGE = onPrayer('prayerEncourage', { body: 'String!' });
export const REMOVE_ENTRY = onPrayer('prayerEntryRemove');
export const APPROVE = onPrayer('prayerApprove', { version: 'Int!' }, REVIEWED);
export const DECLINE = onPrayer('prayerDecline', { note: 'String' }, REVIEWED);
export const TRANSLATE = onPrayer('prayerTranslate', { version: 'Int!', input: 'PrayerTranslationInput!' }, REVIEWED);
export const FOLLOW_UP = onPrayer('prayerFollowUp', { input: 'PrayerFollowUpInput!' }, 'assignee { id } isOverdue');
export const TAKE_DOWN = onPrayer('prayerEntryTakeDown', {}, REVIEWED);
export const REPLY = onPrayer('prayerReply', { body: 'String!' }, REVIEWED);
export const NOTE = onPrayer('prayerNoteAdd', { body: 'String!' }, REVIEWED);

export const CHANGES = 'subscription ($groupId: ID) { prayerChanged(groupId: $groupId) { id prayedCount } }';

export const ask = async (member, body, details = {}) =>
  (await member.mutate(ASK, { input: { body, audience: 'everyone', ...details } })).prayer;

export const read = (caller, { id }) => caller.query(`query ($id: ID!) { prayer(id: $id) { ${READ} } }`, { id });

export const review = (staff, { id }, more = '') =>
  staff.query(`query ($id: ID!) { adminPrayer(id: $id) { ${REVIEWED} ${more} } }`, { id });

export async function approve(staff, prayer) {
  const { id, version } = await review(staff, prayer);
  return (await staff.mutate(APPROVE, { id, version })).prayer;
}

export async function wallOf(caller, search?) {
  const wall = await caller.query(
    `query ($search: String) { prayerWall(search: $search) { totalCount nodes { body } } }`,
    { search },
  );
  return wall.nodes.map(({ body }) => body);
}

export async function inboxOf(staff, view = 'all', search?) {
  const document = `query ($view: PrayerInboxView!, $search: String) { adminPrayers(view: $view, search: $search) { nodes { body } } }`;
  return (await staff.query(document, { view, search })).nodes.map(({ body }) => body);
}

export async function noticesOf(member) {
  const { notices } = await member.query('{ viewer { notices { nodes { id title path isRead } } } }');
  return notices.nodes;
}
