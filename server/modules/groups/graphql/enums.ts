import { enumOf } from '#platform/graphql/enum.ts';
import { ADMISSIONS, GROUP_TOPICS } from '../entities/group.ts';
import { TIES } from '../queries/own-tie.ts';

export const GroupTopicEnum = enumOf('GroupTopic', GROUP_TOPICS, 'What a group is about, or whom it is for.');
export const AdmissionEnum = enumOf(
  'GroupAdmission',
  ADMISSIONS,
  'How people get in: by themselves, by a request to its leaders, or only by invitation to a group that no one else sees.',
);
export const TieEnum = enumOf('GroupTie', TIES, 'Where the caller stands with a group.');
