import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** A pledge's details. Omitted means unchanged; a new one needs all but `isForHousehold`. */
export type PledgeInput = {
  /** For the whole period. */
  cents?: number | null | undefined;
  /** The last. */
  endsOn?: string | null | undefined;
  /** Any fund that is not closed. */
  fundId?: string | number | null | undefined;
  /** Whether the gifts of everyone in the person's household count. */
  isForHousehold?: boolean | null | undefined;
  /** Who promises. */
  personId?: string | number | null | undefined;
  /** The first gift day that counts. */
  startsOn?: string | null | undefined;
};

export type EdgesFragment = { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null };

export type PledgeRowFragment = { id: string, version: number, cents: number, givenCents: number, startsOn: string, endsOn: string, isForHousehold: boolean, donor: { id: string, name: string }, fund: { id: string, name: string } };

export type PledgesQueryVariables = Exact<{
  search?: string | null | undefined;
  personId?: string | number | null | undefined;
  hasEnded?: boolean | null | undefined;
  after?: string | null | undefined;
  before?: string | null | undefined;
}>;


export type PledgesQuery = { pledges: { totalCount: number, nodes: Array<{ id: string, version: number, cents: number, givenCents: number, startsOn: string, endsOn: string, isForHousehold: boolean, donor: { id: string, name: string }, fund: { id: string, name: string } }>, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null } } };

export type PledgesByFundQueryVariables = Exact<{ [key: string]: never; }>;


export type PledgesByFundQuery = { pledgesByFund: Array<{ count: number, fulfilledCents: number, cents: number, fund: { id: string, name: string } }> };

export type PledgeCreateMutationVariables = Exact<{
  input: PledgeInput;
}>;


export type PledgeCreateMutation = { pledgeCreate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type PledgeUpdateMutationVariables = Exact<{
  id: string | number;
  input: PledgeInput;
  version?: number | null | undefined;
}>;


export type PledgeUpdateMutation = { pledgeUpdate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type PledgeDeleteMutationVariables = Exact<{
  id: string | number;
}>;


export type PledgeDeleteMutation = { pledgeDelete: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const EdgesFragmentDoc = /*#__PURE__*/ gql`
    fragment Edges on PageInfo {
  hasNextPage
  hasPreviousPage
  startCursor
  endCursor
}
    `;
export const PledgeRowFragmentDoc = /*#__PURE__*/ gql`
    fragment PledgeRow on Pledge {
  id
  version
  cents
  givenCents
  startsOn
  endsOn
  isForHousehold
  donor {
    id
    name
  }
  fund {
    id
    name
  }
}
    `;
export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const PledgesDocument = /*#__PURE__*/ gql`
    query Pledges($search: String, $personId: ID, $hasEnded: Boolean, $after: String, $before: String) {
  pledges(
    search: $search
    personId: $personId
    hasEnded: $hasEnded
    after: $after
    before: $before
  ) {
    nodes {
      ...PledgeRow
    }
    totalCount
    pageInfo {
      ...Edges
    }
  }
}
    ${PledgeRowFragmentDoc}
${EdgesFragmentDoc}`;

export function usePledgesQuery(options?: Omit<Urql.UseQueryArgs<PledgesQueryVariables>, 'query'>) {
  return Urql.useQuery<PledgesQuery, PledgesQueryVariables>({ query: PledgesDocument, ...options });
};
export const PledgesByFundDocument = /*#__PURE__*/ gql`
    query PledgesByFund {
  pledgesByFund {
    count
    fulfilledCents
    cents
    fund {
      id
      name
    }
  }
}
    `;

export function usePledgesByFundQuery(options?: Omit<Urql.UseQueryArgs<PledgesByFundQueryVariables>, 'query'>) {
  return Urql.useQuery<PledgesByFundQuery, PledgesByFundQueryVariables>({ query: PledgesByFundDocument, ...options });
};
export const PledgeCreateDocument = /*#__PURE__*/ gql`
    mutation PledgeCreate($input: PledgeInput!) {
  pledgeCreate(input: $input) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function usePledgeCreateMutation() {
  return Urql.useMutation<PledgeCreateMutation, PledgeCreateMutationVariables>(PledgeCreateDocument);
};
export const PledgeUpdateDocument = /*#__PURE__*/ gql`
    mutation PledgeUpdate($id: ID!, $input: PledgeInput!, $version: Int) {
  pledgeUpdate(id: $id, input: $input, version: $version) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function usePledgeUpdateMutation() {
  return Urql.useMutation<PledgeUpdateMutation, PledgeUpdateMutationVariables>(PledgeUpdateDocument);
};
export const PledgeDeleteDocument = /*#__PURE__*/ gql`
    mutation PledgeDelete($id: ID!) {
  pledgeDelete(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function usePledgeDeleteMutation() {
  return Urql.useMutation<PledgeDeleteMutation, PledgeDeleteMutationVariables>(PledgeDeleteDocument);
};