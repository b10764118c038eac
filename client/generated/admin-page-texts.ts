import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** New wording for one text of a page. */
export type PageTextInput = {
  /** At once if omitted. Until then the live wording stays. */
  publishing?: PublishingInput | null | undefined;
  /** The wording. */
  text: TranslationInput;
};

/** Whether guests see it: not, later, or now. */
export type PublishStatus =
  | 'draft'
  | 'published'
  | 'scheduled';

/** When guests begin to see something. */
export type PublishingInput = {
  /** The day, in the church's time zone. */
  day?: string | null | undefined;
  /** `scheduled` needs a day and a time. */
  status: PublishStatus;
  /** The time on the church's wall clock, such as `18:00` or `6 PM`. */
  time?: string | null | undefined;
};

/** A text in both languages. It replaces both; readers of a missing one get the other. */
export type TranslationInput = {
  /** English. */
  en?: string | null | undefined;
  /** Spanish. */
  es?: string | null | undefined;
};

export type EditableTextFragment = { key: string, label: string, isFormatted: boolean, version: number, publishAt: string | null, live: { en: string, es: string }, draft: { en: string, es: string } | null, starting: { en: string, es: string } };

export type AdminPagesQueryVariables = Exact<{ [key: string]: never; }>;


export type AdminPagesQuery = { adminPages: Array<{ name: string, label: string, path: string, texts: Array<{ key: string, label: string, isFormatted: boolean, version: number, publishAt: string | null, live: { en: string, es: string }, draft: { en: string, es: string } | null, starting: { en: string, es: string } }> }> };

export type PageTextUpdateMutationVariables = Exact<{
  key: string;
  input: PageTextInput;
  version?: number | null | undefined;
}>;


export type PageTextUpdateMutation = { pageTextUpdate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type PageTextDraftDiscardMutationVariables = Exact<{
  key: string;
  version?: number | null | undefined;
}>;


export type PageTextDraftDiscardMutation = { pageTextDraftDiscard: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const EditableTextFragmentDoc = /*#__PURE__*/ gql`
    fragment EditableText on AdminPageText {
  key
  label
  isFormatted
  version
  publishAt
  live {
    en
    es
  }
  draft {
    en
    es
  }
  starting {
    en
    es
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
export const AdminPagesDocument = /*#__PURE__*/ gql`
    query AdminPages {
  adminPages {
    name
    label
    path
    texts {
      ...EditableText
    }
  }
}
    ${EditableTextFragmentDoc}`;

export function useAdminPagesQuery(options?: Omit<Urql.UseQueryArgs<AdminPagesQueryVariables>, 'query'>) {
  return Urql.useQuery<AdminPagesQuery, AdminPagesQueryVariables>({ query: AdminPagesDocument, ...options });
};
export const PageTextUpdateDocument = /*#__PURE__*/ gql`
    mutation PageTextUpdate($key: String!, $input: PageTextInput!, $version: Int) {
  pageTextUpdate(key: $key, input: $input, version: $version) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function usePageTextUpdateMutation() {
  return Urql.useMutation<PageTextUpdateMutation, PageTextUpdateMutationVariables>(PageTextUpdateDocument);
};
export const PageTextDraftDiscardDocument = /*#__PURE__*/ gql`
    mutation PageTextDraftDiscard($key: String!, $version: Int) {
  pageTextDraftDiscard(key: $key, version: $version) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function usePageTextDraftDiscardMutation() {
  return Urql.useMutation<PageTextDraftDiscardMutation, PageTextDraftDiscardMutationVariables>(PageTextDraftDiscardDocument);
};