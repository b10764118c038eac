import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
export type ChurchQueryVariables = Exact<{ [key: string]: never; }>;


export type ChurchQuery = { church: { name: string, street: string, city: string, region: string, postalCode: string, mapPlace: string | null, phone: string, email: string | null, timeZone: string, facebookUrl: string | null, youtubeUrl: string | null, siteUrl: string, sendsEmail: boolean, sendsTexts: boolean, printsMessages: boolean, takesPayments: boolean, logo: { url: string, srcSet: string, width: number, height: number } | null, serviceTimes: Array<{ id: string, name: string, weekday: number, time: string, isMain: boolean }> } };


export const ChurchDocument = /*#__PURE__*/ gql`
    query Church {
  church {
    name
    logo {
      url
      srcSet
      width
      height
    }
    street
    city
    region
    postalCode
    mapPlace
    phone
    email
    timeZone
    facebookUrl
    youtubeUrl
    siteUrl
    sendsEmail
    sendsTexts
    printsMessages
    takesPayments
    serviceTimes {
      id
      name
      weekday
      time
      isMain
    }
  }
}
    `;

export function useChurchQuery(options?: Omit<Urql.UseQueryArgs<ChurchQueryVariables>, 'query'>) {
  return Urql.useQuery<ChurchQuery, ChurchQueryVariables>({ query: ChurchDocument, ...options });
};