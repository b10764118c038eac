import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** Where an error happened. */
export type ErrorSource =
  | 'browser'
  | 'server';

/** A part of the site that is checked. */
export type ProbeName =
  | 'backup'
  | 'database'
  | 'disk'
  | 'email'
  | 'migrations'
  | 'payments'
  | 'queue'
  | 'storage'
  | 'texts';

/** What a check found. `off`: the provider is not configured. */
export type ProbeStatus =
  | 'failing'
  | 'off'
  | 'ok'
  | 'warning';

export type HealthQueryVariables = Exact<{ [key: string]: never; }>;


export type HealthQuery = { health: Array<{ name: ProbeName, status: ProbeStatus, summary: string }> };

export type TroublesQueryVariables = Exact<{ [key: string]: never; }>;


export type TroublesQuery = { isBackingUp: boolean, failedJobs: Array<{ id: string, name: string, createdAt: string, attempts: number, nextAttemptAt: string | null, error: string }>, recentErrors: Array<{ id: string, source: ErrorSource, message: string, place: string, stack: string | null, requestId: string | null, count: number, lastSeenAt: string }> };

export type JobRetryMutationVariables = Exact<{
  id: string | number;
}>;


export type JobRetryMutation = { jobRetry: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type JobDiscardMutationVariables = Exact<{
  id: string | number;
}>;


export type JobDiscardMutation = { jobDiscard: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type RecentErrorsClearMutationVariables = Exact<{ [key: string]: never; }>;


export type RecentErrorsClearMutation = { recentErrorsClear: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type BackupStartMutationVariables = Exact<{ [key: string]: never; }>;


export type BackupStartMutation = { backupStart: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const HealthDocument = /*#__PURE__*/ gql`
    query Health {
  health {
    name
    status
    summary
  }
}
    `;

export function useHealthQuery(options?: Omit<Urql.UseQueryArgs<HealthQueryVariables>, 'query'>) {
  return Urql.useQuery<HealthQuery, HealthQueryVariables>({ query: HealthDocument, ...options });
};
export const TroublesDocument = /*#__PURE__*/ gql`
    query Troubles {
  isBackingUp
  failedJobs {
    id
    name
    createdAt
    attempts
    nextAttemptAt
    error
  }
  recentErrors {
    id
    source
    message
    place
    stack
    requestId
    count
    lastSeenAt
  }
}
    `;

export function useTroublesQuery(options?: Omit<Urql.UseQueryArgs<TroublesQueryVariables>, 'query'>) {
  return Urql.useQuery<TroublesQuery, TroublesQueryVariables>({ query: TroublesDocument, ...options });
};
export const JobRetryDocument = /*#__PURE__*/ gql`
    mutation JobRetry($id: ID!) {
  jobRetry(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useJobRetryMutation() {
  return Urql.useMutation<JobRetryMutation, JobRetryMutationVariables>(JobRetryDocument);
};
export const JobDiscardDocument = /*#__PURE__*/ gql`
    mutation JobDiscard($id: ID!) {
  jobDiscard(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useJobDiscardMutation() {
  return Urql.useMutation<JobDiscardMutation, JobDiscardMutationVariables>(JobDiscardDocument);
};
export const RecentErrorsClearDocument = /*#__PURE__*/ gql`
    mutation RecentErrorsClear {
  recentErrorsClear {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useRecentErrorsClearMutation() {
  return Urql.useMutation<RecentErrorsClearMutation, RecentErrorsClearMutationVariables>(RecentErrorsClearDocument);
};
export const BackupStartDocument = /*#__PURE__*/ gql`
    mutation BackupStart {
  backupStart {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useBackupStartMutation() {
  return Urql.useMutation<BackupStartMutation, BackupStartMutationVariables>(BackupStartDocument);
};