import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** What every public form asks. */
export type ContactInput = {
  /** This or `phone` is needed. */
  email?: string | null | undefined;
  /** Given names. */
  firstName: string;
  /** Family names. */
  lastName: string;
  /** Anything that they want to say, in up to 2,000 characters. */
  message?: string | null | undefined;
  /** In any usual spelling. */
  phone?: string | null | undefined;
  /** The person ticked the box that agrees to church news by text. */
  wantsTexts?: boolean;
  /** Leave it out. A form that fills it in is held as spam. */
  website?: string | null | undefined;
};

export type PictureFragment = { url: string, srcSet: string, width: number, height: number, color: string };

export type TermFragment = { id: string, placesLeft: number | null, event: { title: string, slug: string, image: { url: string, srcSet: string, width: number, height: number, color: string } | null }, meetings: Array<{ id: string, day: string, startTime: string | null, endTime: string | null, place: string, note: string, isCancelled: boolean, isOver: boolean }> };

export type ClassPageQueryVariables = Exact<{ [key: string]: never; }>;


export type ClassPageQuery = { pageTexts: Array<{ key: string, text: string, html: string }>, classTerms: Array<{ id: string, placesLeft: number | null, event: { title: string, slug: string, image: { url: string, srcSet: string, width: number, height: number, color: string } | null }, meetings: Array<{ id: string, day: string, startTime: string | null, endTime: string | null, place: string, note: string, isCancelled: boolean, isOver: boolean }> }> };

export type OwnClassTermsQueryVariables = Exact<{ [key: string]: never; }>;


export type OwnClassTermsQuery = { viewer: { id: string, classEnrollments: Array<{ id: string, waitlistPlace: number | null, term: { id: string } }> } };

export type ClassEnrollMutationVariables = Exact<{
  termId: string | number;
  joinsWaitlist: boolean;
}>;


export type ClassEnrollMutation = { classEnroll: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ClassGuestEnrollMutationVariables = Exact<{
  termId: string | number;
  input: ContactInput;
  joinsWaitlist: boolean;
}>;


export type ClassGuestEnrollMutation = { classGuestEnroll: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const PictureFragmentDoc = /*#__PURE__*/ gql`
    fragment Picture on Image {
  url
  srcSet
  width
  height
  color
}
    `;
export const TermFragmentDoc = /*#__PURE__*/ gql`
    fragment Term on ClassTerm {
  id
  placesLeft
  event {
    title
    slug
    image {
      ...Picture
    }
  }
  meetings {
    id
    day
    startTime
    endTime
    place
    note
    isCancelled
    isOver
  }
}
    ${PictureFragmentDoc}`;
export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const ClassPageDocument = /*#__PURE__*/ gql`
    query ClassPage {
  pageTexts(pages: ["class"]) {
    key
    text
    html
  }
  classTerms {
    ...Term
  }
}
    ${TermFragmentDoc}`;

export function useClassPageQuery(options?: Omit<Urql.UseQueryArgs<ClassPageQueryVariables>, 'query'>) {
  return Urql.useQuery<ClassPageQuery, ClassPageQueryVariables>({ query: ClassPageDocument, ...options });
};
export const OwnClassTermsDocument = /*#__PURE__*/ gql`
    query OwnClassTerms {
  viewer {
    id
    classEnrollments {
      id
      waitlistPlace
      term {
        id
      }
    }
  }
}
    `;

export function useOwnClassTermsQuery(options?: Omit<Urql.UseQueryArgs<OwnClassTermsQueryVariables>, 'query'>) {
  return Urql.useQuery<OwnClassTermsQuery, OwnClassTermsQueryVariables>({ query: OwnClassTermsDocument, ...options });
};
export const ClassEnrollDocument = /*#__PURE__*/ gql`
    mutation ClassEnroll($termId: ID!, $joinsWaitlist: Boolean!) {
  classEnroll(termId: $termId, joinsWaitlist: $joinsWaitlist) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useClassEnrollMutation() {
  return Urql.useMutation<ClassEnrollMutation, ClassEnrollMutationVariables>(ClassEnrollDocument);
};
export const ClassGuestEnrollDocument = /*#__PURE__*/ gql`
    mutation ClassGuestEnroll($termId: ID!, $input: ContactInput!, $joinsWaitlist: Boolean!) {
  classGuestEnroll(termId: $termId, input: $input, joinsWaitlist: $joinsWaitlist) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useClassGuestEnrollMutation() {
  return Urql.useMutation<ClassGuestEnrollMutation, ClassGuestEnrollMutationVariables>(ClassGuestEnrollDocument);
};