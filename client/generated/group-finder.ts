import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** How people get in: by themselves, by a request to its leaders, or only by invitation to a group that no one else sees. */
export type GroupAdmission =
  | 'open'
  | 'private'
  | 'request';

/** What a group is about, or whom it is for. */
export type GroupTopic =
  | 'bible'
  | 'care'
  | 'families'
  | 'men'
  | 'music'
  | 'prayer'
  | 'seniors'
  | 'women'
  | 'youth';

/** English or Spanish. */
export type Language =
  | 'en'
  | 'es';

/** What a sermon, service or group is heard in. `both` is bilingual or has an interpreter. */
export type SpokenLanguage =
  | 'both'
  | 'en'
  | 'es';

export type PictureFragment = { url: string, srcSet: string, width: number, height: number, color: string };

export type EdgesFragment = { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null };

export type ListedGroupFragment = { id: string, name: string, topic: GroupTopic, language: SpokenLanguage, admission: GroupAdmission, weekday: number, time: string, weeksOfMonth: Array<number>, placesLeft: number | null, image: { url: string, srcSet: string, width: number, height: number, color: string } | null };

export type FeaturedGroupsQueryVariables = Exact<{ [key: string]: never; }>;


export type FeaturedGroupsQuery = { groups: { nodes: Array<{ id: string, name: string, topic: GroupTopic, language: SpokenLanguage, admission: GroupAdmission, weekday: number, time: string, weeksOfMonth: Array<number>, placesLeft: number | null, image: { url: string, srcSet: string, width: number, height: number, color: string } | null }> } };

export type FoundGroupsQueryVariables = Exact<{
  weekday?: number | null | undefined;
  language?: Language | null | undefined;
  topic?: GroupTopic | null | undefined;
  after?: string | null | undefined;
  before?: string | null | undefined;
}>;


export type FoundGroupsQuery = { groups: { totalCount: number, nodes: Array<{ description: string, place: string, id: string, name: string, topic: GroupTopic, language: SpokenLanguage, admission: GroupAdmission, weekday: number, time: string, weeksOfMonth: Array<number>, placesLeft: number | null, image: { url: string, srcSet: string, width: number, height: number, color: string } | null }>, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null } } };

export type OwnGroupsQueryVariables = Exact<{ [key: string]: never; }>;


export type OwnGroupsQuery = { viewer: { id: string, groupInvitations: Array<{ id: string, name: string }>, groupWaitlists: Array<{ id: string, name: string }>, groups: Array<{ id: string, name: string, memberView: { meetings: Array<{ day: string, time: string, isCancelled: boolean }> } | null, leaderView: { requests: Array<{ id: string }> } | null }> } };

export const EdgesFragmentDoc = /*#__PURE__*/ gql`
    fragment Edges on PageInfo {
  hasNextPage
  hasPreviousPage
  startCursor
  endCursor
}
    `;
export const PictureFragmentDoc = /*#__PURE__*/ gql`
    fragment Picture on Image {
  url
  srcSet
  width
  height
  color
}
    `;
export const ListedGroupFragmentDoc = /*#__PURE__*/ gql`
    fragment ListedGroup on Group {
  id
  name
  topic
  language
  admission
  weekday
  time
  weeksOfMonth
  placesLeft
  image {
    ...Picture
  }
}
    ${PictureFragmentDoc}`;
export const FeaturedGroupsDocument = /*#__PURE__*/ gql`
    query FeaturedGroups {
  groups(first: 4) {
    nodes {
      ...ListedGroup
    }
  }
}
    ${ListedGroupFragmentDoc}`;

export function useFeaturedGroupsQuery(options?: Omit<Urql.UseQueryArgs<FeaturedGroupsQueryVariables>, 'query'>) {
  return Urql.useQuery<FeaturedGroupsQuery, FeaturedGroupsQueryVariables>({ query: FeaturedGroupsDocument, ...options });
};
export const FoundGroupsDocument = /*#__PURE__*/ gql`
    query FoundGroups($weekday: Int, $language: Language, $topic: GroupTopic, $after: String, $before: String) {
  groups(
    first: 12
    weekday: $weekday
    language: $language
    topic: $topic
    after: $after
    before: $before
  ) {
    totalCount
    nodes {
      ...ListedGroup
      description
      place
    }
    pageInfo {
      ...Edges
    }
  }
}
    ${ListedGroupFragmentDoc}
${EdgesFragmentDoc}`;

export function useFoundGroupsQuery(options?: Omit<Urql.UseQueryArgs<FoundGroupsQueryVariables>, 'query'>) {
  return Urql.useQuery<FoundGroupsQuery, FoundGroupsQueryVariables>({ query: FoundGroupsDocument, ...options });
};
export const OwnGroupsDocument = /*#__PURE__*/ gql`
    query OwnGroups {
  viewer {
    id
    groupInvitations {
      id
      name
    }
    groupWaitlists {
      id
      name
    }
    groups {
      id
      name
      memberView: inside {
        meetings(first: 4) {
          day
          time
          isCancelled
        }
      }
      leaderView: desk {
        requests {
          id
        }
      }
    }
  }
}
    `;

export function useOwnGroupsQuery(options?: Omit<Urql.UseQueryArgs<OwnGroupsQueryVariables>, 'query'>) {
  return Urql.useQuery<OwnGroupsQuery, OwnGroupsQueryVariables>({ query: OwnGroupsDocument, ...options });
};