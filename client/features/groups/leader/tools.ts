import type { DocumentNode } from 'graphql';
import { createContext, useContext } from 'react';
import { useClient } from 'urql';
import * as operations from '#generated/group-leader.ts';
import type { MutationAnswer, MutationData } from '#shared/api/outcome.ts';

/** True in the portal, where the same cards call the mutations that need `admin:groups`. */
export const IsStaff = createContext(false);

type Tool<Variables> = (variables: Variables) => Promise<MutationAnswer<MutationData>>;

export interface Tools {
  approve: Tool<operations.GroupRequestApproveMutationVariables>;
  remove: Tool<operations.GroupMemberRemoveMutationVariables>;
  setLeader: Tool<operations.GroupLeaderSetMutationVariables>;
  addMeeting: Tool<operations.GroupMeetingCreateMutationVariables>;
  updateMeeting: Tool<operations.GroupMeetingUpdateMutationVariables>;
  cancelMeeting: Tool<operations.GroupMeetingCancelMutationVariables>;
  saveAttendance: Tool<operations.GroupAttendanceSaveMutationVariables>;
}

export function useTools(): Tools {
  const client = useClient();
  const isStaff = useContext(IsStaff);
  const tool =
    (forLeader: DocumentNode, forStaff: DocumentNode): Tool<Record<string, unknown>> =>
    (variables) =>
      client.mutation<MutationData>(isStaff ? forStaff : forLeader, variables).toPromise();
  return {
    approve: tool(operations.GroupRequestApproveDocument, operations.AdminGroupRequestApproveDocument),
    remove: tool(operations.GroupMemberRemoveDocument, operations.AdminGroupMemberRemoveDocument),
    setLeader: tool(operations.GroupLeaderSetDocument, operations.AdminGroupLeaderSetDocument),
    addMeeting: tool(operations.GroupMeetingCreateDocument, operations.AdminGroupMeetingCreateDocument),
    updateMeeting: tool(operations.GroupMeetingUpdateDocument, operations.AdminGroupMeetingUpdateDocument),
    cancelMeeting: tool(operations.GroupMeetingCancelDocument, operations.AdminGroupMeetingCancelDocument),
    saveAttendance: tool(operations.GroupAttendanceSaveDocument, operations.AdminGroupAttendanceSaveDocument),
  };
}
