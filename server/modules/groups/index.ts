import type { Module } from '../../platform/module.ts';
import { translatedTable } from '../../platform/translated-table.ts';
import { upkeep } from './actions/plan-meetings.ts';
import { Attendance } from './entities/attendance.ts';
import { GroupMessage } from './entities/group-message.ts';
import { GroupReader } from './entities/group-reader.ts';
import { Group } from './entities/group.ts';
import { Invitation } from './entities/invitation.ts';
import { Meeting } from './entities/meeting.ts';
import { Membership } from './entities/membership.ts';
import { AdminGroupResolver } from './graphql/admin-groups.ts';
import { ApprovalGroupsResolver } from './graphql/approval-groups.ts';
import { DeskResolver, EntryFieldsResolver } from './graphql/desk.ts';
import { GroupResolver } from './graphql/groups.ts';
import { InsideResolver, MessageFieldsResolver } from './graphql/inside.ts';
import { LeadingResolver } from './graphql/leading.ts';
import { managingResolvers } from './graphql/managing.ts';
import { MeetingFieldsResolver } from './graphql/meeting-type.ts';
import { OwnGroupsResolver } from './graphql/own-groups.ts';
import { personHandlers } from './person-handlers.ts';
import { groupPages, searchGroups } from './queries/groups.ts';
import { ownMessages } from './queries/messages.ts';
import { plantSampleGroups, sampleGroups } from './samples.ts';
import { IS_LISTED } from './visibility.ts';

export { planMeetings } from './actions/plan-meetings.ts';
export { deleteReaders, shareWithGroup } from './actions/readers.ts';
export { groupActivity, type Activity } from './activity.ts';
export { GroupType } from './graphql/group-type.ts';
export { loadGroup } from './queries/groups.ts';
export { currentMembers, isCallerIn } from './queries/members.ts';
export { attendedMeetings, groupAttendanceByDay } from './queries/attendance.ts';
export { countUnattendedRequests } from './queries/roster.ts';
export { loadGroupsSharing, readersInGroup } from './queries/readers.ts';
export { groupsSharing } from './visibility.ts';
export { Attendance, Group, GroupMessage, Meeting, Membership };

export const groups: Module = {
  entities: [Group, Membership, Invitation, Meeting, Attendance, GroupMessage, GroupReader],
  publicFiles: [`SELECT image_id FROM study_group g WHERE ${IS_LISTED}`],
  resolvers: [
    GroupResolver,
    OwnGroupsResolver,
    InsideResolver,
    MessageFieldsResolver,
    MeetingFieldsResolver,
    DeskResolver,
    EntryFieldsResolver,
    LeadingResolver,
    AdminGroupResolver,
    ApprovalGroupsResolver,
    ...managingResolvers,
  ],
  jobs: [upkeep],
  personHandlers,
  accountData: ownMessages,
  listedPages: groupPages,
  search: searchGroups,
  seed: { name: 'groups', plant: plantSampleGroups },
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
      isRetired: ({ isArchived }) => isArchived,
    }),
  ],
};
