import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** `comingSoon` until the church has set a stream, and `offAir` between streams afterwards. */
export type LivePhase =
  | 'comingSoon'
  | 'live'
  | 'offAir'
  | 'scheduled';

/** What a sermon, service or group is heard in. `both` is bilingual or has an interpreter. */
export type SpokenLanguage =
  | 'both'
  | 'en'
  | 'es';

export type WatchQueryVariables = Exact<{ [key: string]: never; }>;


export type WatchQuery = { live: { phase: LivePhase, stream: { id: string, title: string, speaker: string | null, spokenLanguage: SpokenLanguage, startsAt: string, isChatOpen: boolean, video: { host: string, url: string, embedUrl: string } | null } | null } };


export const WatchDocument = /*#__PURE__*/ gql`
    query Watch {
  live {
    phase
    stream {
      id
      title
      speaker
      spokenLanguage
      startsAt
      isChatOpen
      video {
        host
        url
        embedUrl
      }
    }
  }
}
    `;

export function useWatchQuery(options?: Omit<Urql.UseQueryArgs<WatchQueryVariables>, 'query'>) {
  return Urql.useQuery<WatchQuery, WatchQueryVariables>({ query: WatchDocument, ...options });
};