import type { Module } from '#platform/module.ts';
import { rewordWith, translatedTable } from '#platform/text/translated-table.ts';
import { updateGroup } from './actions/groups.ts';
import { upkeep } from './actions/plan-meetings.ts';
import { GroupMessage } from './entities/group-message.ts';
import { GroupReader } from './entities/group-reader.ts';
import { Group } from './entities/group.ts';
import { Invitation } from './entities/invitation.ts';
import { Meeting, MeetingSeries } from './entities/meeting.ts';
import { Membership } from './entities/membership.ts';
import { AddManyResolver } from './graphql/add-many.ts';
import { AdminGroupResolver } from './graphql/admin-groups.ts';
import { ApprovalGroupsResolver } from './graphql/approval-groups.ts';
import { GroupResolver } from './graphql/groups.ts';
import { EntryFieldsResolver, LeaderViewResolver } from './graphql/leader-types.ts';
import { LeaderResolver } from './graphql/leader.ts';
import { MeetingFieldsResolver } from './graphql/meeting-type.ts';
import { MemberViewResolver, MessageFieldsResolver } from './graphql/member.ts';
import { OwnGroupsResolver } from './graphql/own-groups.ts';
import { rosterResolvers } from './graphql/roster.ts';
import { listCriteria } from './list-criteria.ts';
import { personHandlers } from './person-handlers.ts';
import { groupsSection } from './queries/annual-report.ts';
import { groupPages, searchGroups } from './queries/groups.ts';
import { ownMessages } from './queries/messages.ts';
import { sampleGroups, seedSampleGroups } from './samples.ts';
import { IS_LISTED } from './visibility.ts';

export { planMeetings } from './actions/plan-meetings.ts';
export { deleteReaders, shareWithGroup } from './actions/readers.ts';
export { groupActivity, type Activity } from './activity.ts';
export { GroupMessage } from './entities/group-message.ts';
export { Group } from './entities/group.ts';
export { Meeting, MeetingSeries } from './entities/meeting.ts';
export { Membership } from './entities/membership.ts';
export { GroupType } from './graphql/group-type.ts';
export { meetingAt } from './meeting-timing.ts';
export { attendedMeetings } from './queries/attendance.ts';
export { loadGroup } from './queries/groups.ts';
export { currentMembers, isCallerIn } from './queries/members.ts';
export { loadGroupsSharing, readersInGroup } from './queries/readers.ts';
export { countUnattendedRequests } from './queries/roster.ts';
export { groupsSharing } from './visibility.ts';

export const groups: Module = {
  entities: [Group, Membership, Invitation, MeetingSeries, Meeting, GroupMessage, GroupReader],
  publicFiles: [`SELECT image_id FROM study_group g WHERE ${IS_LISTED}`],
  resolvers: [
    GroupResolver,
    OwnGroupsResolver,
    MemberViewResolver,
    MessageFieldsResolver,
    MeetingFieldsResolver,
    LeaderViewResolver,
    EntryFieldsResolver,
    LeaderResolver,
    AdminGroupResolver,
    AddManyResolver,
    ApprovalGroupsResolver,
    ...rosterResolvers,
  ],
  jobs: [upkeep],
  listCriteria,
  personHandlers,
  accountData: ownMessages,
  listedPages: groupPages,
  search: searchGroups,
  annualReport: [groupsSection],
  seed: { name: 'groups', run: seedSampleGroups },
  samples: [sampleGroups],
  translations: [
    translatedTable(Group, {
      scope: 'admin:groups',
      kind: { en: 'Group', es: 'Grupo' },
      columns: {
        name: { en: 'Name', es: 'Nombre' },
        description: { en: 'Description', es: 'Descripción' },
        place: { en: 'Place', es: 'Lugar' },
      },
      name: ({ name }) => name,
      adminPath: ({ id }) => `/admin/groups/${id}?edit=${id}`,
      reword: rewordWith(updateGroup),
      fillOnly: ['place'],
      isKeptFromTranslator: ({ admission }) => admission === 'private',
      isRetired: ({ isArchived }) => isArchived,
    }),
  ],
};
