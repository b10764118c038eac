import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** One part of setting up the site. */
export type SetupTopic =
  | 'bible'
  | 'details'
  | 'email'
  | 'leaders'
  | 'payments'
  | 'samples'
  | 'texts';

export type SetupStepsQueryVariables = Exact<{ [key: string]: never; }>;


export type SetupStepsQuery = { setupSteps: Array<{ topic: SetupTopic, remaining: number }> };

export type SamplesQueryVariables = Exact<{ [key: string]: never; }>;


export type SamplesQuery = { samples: Array<{ label: string, count: number }> };

export type SamplesRemoveMutationVariables = Exact<{ [key: string]: never; }>;


export type SamplesRemoveMutation = { samplesRemove: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type SetupBibleInstallMutationVariables = Exact<{ [key: string]: never; }>;


export type SetupBibleInstallMutation = { bibleInstall: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const SetupStepsDocument = /*#__PURE__*/ gql`
    query SetupSteps {
  setupSteps {
    topic
    remaining
  }
}
    `;

export function useSetupStepsQuery(options?: Omit<Urql.UseQueryArgs<SetupStepsQueryVariables>, 'query'>) {
  return Urql.useQuery<SetupStepsQuery, SetupStepsQueryVariables>({ query: SetupStepsDocument, ...options });
};
export const SamplesDocument = /*#__PURE__*/ gql`
    query Samples {
  samples {
    label
    count
  }
}
    `;

export function useSamplesQuery(options?: Omit<Urql.UseQueryArgs<SamplesQueryVariables>, 'query'>) {
  return Urql.useQuery<SamplesQuery, SamplesQueryVariables>({ query: SamplesDocument, ...options });
};
export const SamplesRemoveDocument = /*#__PURE__*/ gql`
    mutation SamplesRemove {
  samplesRemove {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useSamplesRemoveMutation() {
  return Urql.useMutation<SamplesRemoveMutation, SamplesRemoveMutationVariables>(SamplesRemoveDocument);
};
export const SetupBibleInstallDocument = /*#__PURE__*/ gql`
    mutation SetupBibleInstall {
  bibleInstall {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useSetupBibleInstallMutation() {
  return Urql.useMutation<SetupBibleInstallMutation, SetupBibleInstallMutationVariables>(SetupBibleInstallDocument);
};