import type { DocumentNode } from 'graphql';
import { createContext, useContext } from 'react';
import { useClient } from 'urql';
import * as desk from '#generated/group-desk.ts';
import type { MutationAnswer, MutationData } from '#shared/api/outcome.ts';

/** True in the portal, where the same cards call the mutations that need `admin:groups`. */
export const IsStaff = createContext(false);

type Tool<Variables> = (variables: Variables) => Promise<MutationAnswer<MutationData>>;

export interface Tools {
  approve: Tool<desk.GroupRequestApproveMutationVariables>;
  remove: Tool<desk.GroupMemberRemoveMutationVariables>;
  setLeader: Tool<desk.GroupLeaderSetMutationVariables>;
  addMeeting: Tool<desk.GroupMeetingCreateMutationVariables>;
  updateMeeting: Tool<desk.GroupMeetingUpdateMutationVariables>;
  cancelMeeting: Tool<desk.GroupMeetingCancelMutationVariables>;
  saveAttendance: Tool<desk.GroupAttendanceSaveMutationVariables>;
}

export function useTools(): Tools {
  const client = useClient();
  const isStaff = useContext(IsStaff);
  const tool =
    (forLeader: DocumentNode, forStaff: DocumentNode): Tool<Record<string, unknown>> =>
    (variables) =>
      client.mutation<MutationData>(isStaff ? forStaff : forLeader, variables).toPromise();
  return {
    approve: tool(desk.GroupRequestApproveDocument, desk.AdminGroupRequestApproveDocument),
    remove: tool(desk.GroupMemberRemoveDocument, desk.AdminGroupMemberRemoveDocument),
    setLeader: tool(desk.GroupLeaderSetDocument, desk.AdminGroupLeaderSetDocument),
    addMeeting: tool(desk.GroupMeetingCreateDocument, desk.AdminGroupMeetingCreateDocument),
    updateMeeting: tool(desk.GroupMeetingUpdateDocument, desk.AdminGroupMeetingUpdateDocument),
    cancelMeeting: tool(desk.GroupMeetingCancelDocument, desk.AdminGroupMeetingCancelDocument),
    saveAttendance: tool(desk.GroupAttendanceSaveDocument, desk.AdminGroupAttendanceSaveDocument),
  };
}
