import { mutation } from './caller.ts';

const [id, postId] = ['ID!', 'ID!'];
const ARRANGEMENT = { id, isPinned: 'Boolean', isLocked: 'Boolean' };

export const TALK = {
  start: mutation(
    'discussionTopicCreate',
    { groupId: 'ID', input: 'DiscussionPostInput!' },
    'topic { id opening { id } }',
  ),
  reply: mutation('discussionPostCreate', { topicId: 'ID!', body: 'String!' }, 'post { id }'),
  edit: mutation('discussionPostUpdate', { id, input: 'DiscussionPostInput!' }),
  delete: mutation('discussionPostDelete', { id }),
  react: mutation('discussionReactionSet', { postId, kind: 'DiscussionReactionKind!', isOn: 'Boolean!' }),
  report: mutation('discussionPostReport', { id, reason: 'DiscussionReportReason!', note: 'String' }),
  arrange: mutation('discussionTopicArrange', ARRANGEMENT),
};

export const MODERATE = {
  post: mutation('discussionPostModerate', { id, isRemoved: 'Boolean!', reportIds: '[ID!]' }),
  arrange: mutation('adminDiscussionTopicArrange', ARRANGEMENT),
  mute: mutation('discussionAuthorMute', { postId, days: 'Int!' }),
  lift: mutation('discussionMuteLift', { id }),
};

export const FOLLOW = 'subscription ($groupId: ID) { discussionChanged(groupId: $groupId) }';

const POST =
  'id body state editedAt isOwn isReportedByCaller hasModerator author { name } reactions { kind count isOwn }';

export const startTopic = async (member, title, group?) =>
  (await member.mutate(TALK.start, { groupId: group?.id, input: { title, body: `About ${title}` } })).topic;

export const replyTo = async (member, topic, body) =>
  (await member.mutate(TALK.reply, { topicId: topic.id, body })).post;

export const readTopic = (member, topic) =>
  member.query(
    `query ($id: ID!) { discussionTopic(id: $id) { title replyCount opening { ${POST} } replies { nodes { ${POST} } } } }`,
    { id: topic.id },
  );

export const topicsOf = (member, variables = {}) =>
  member.query(
    `query ($groupId: ID, $search: String, $first: Int, $after: String) {
      discussionTopics(groupId: $groupId, search: $search, first: $first, after: $after) {
        totalCount nodes { title } pageInfo { endCursor } } }`,
    variables,
  );

export const queueOf = async (moderator, isSettled = false) =>
  (
    await moderator.query(
      `query ($isSettled: Boolean!) { discussionQueue(isSettled: $isSettled) { nodes {
        id state words topic { title } author { name } authorMute { id } reports { id note reason quote reporter { name } } } } }`,
      { isSettled },
    )
  ).nodes;
