import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
export type PictureFragment = { url: string, srcSet: string, width: number, height: number, color: string };

export type NextEventsQueryVariables = Exact<{ [key: string]: never; }>;


export type NextEventsQuery = { nextEvents: Array<{ id: string, day: string, endDay: string, startTime: string | null, endTime: string | null, event: { id: string, slug: string, title: string, image: { url: string, srcSet: string, width: number, height: number, color: string } | null } }> };

export const PictureFragmentDoc = /*#__PURE__*/ gql`
    fragment Picture on Image {
  url
  srcSet
  width
  height
  color
}
    `;
export const NextEventsDocument = /*#__PURE__*/ gql`
    query NextEvents {
  nextEvents(limit: 3) {
    id
    day
    endDay
    startTime
    endTime
    event {
      id
      slug
      title
      image {
        ...Picture
      }
    }
  }
}
    ${PictureFragmentDoc}`;

export function useNextEventsQuery(options?: Omit<Urql.UseQueryArgs<NextEventsQueryVariables>, 'query'>) {
  return Urql.useQuery<NextEventsQuery, NextEventsQueryVariables>({ query: NextEventsDocument, ...options });
};