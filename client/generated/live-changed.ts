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

export type LiveChangedSubscriptionVariables = Exact<{ [key: string]: never; }>;


export type LiveChangedSubscription = { liveChanged: { phase: LivePhase } };


export const LiveChangedDocument = /*#__PURE__*/ gql`
    subscription LiveChanged {
  liveChanged {
    phase
  }
}
    `;

export function useLiveChangedSubscription<TData = LiveChangedSubscription>(options?: Omit<Urql.UseSubscriptionArgs<LiveChangedSubscriptionVariables>, 'query'>, handler?: Urql.SubscriptionHandler<LiveChangedSubscription, TData>) {
  return Urql.useSubscription<LiveChangedSubscription, TData, LiveChangedSubscriptionVariables>({ query: LiveChangedDocument, ...options }, handler);
};