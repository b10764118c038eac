import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** English or Spanish. */
export type Language =
  | 'en'
  | 'es';

/** A change by someone without admin:giving: to an email, to the postal address, to who shares a joint statement, or to whose record it is. */
export type StatementHold =
  | 'email'
  | 'household'
  | 'identity'
  | 'postal';

/** How far a run of statements has come. */
export type StatementRunStatus =
  | 'done'
  | 'failed'
  | 'running';

/** What statements say about the church. Omitted means unchanged; null clears. */
export type StatementSettingsInput = {
  /** Nine digits, with or without a hyphen. */
  ein?: string | null | undefined;
  /** The church's legal name. */
  legalName?: string | null | undefined;
  /** Up to 500 characters of thanks. */
  message?: TranslationInput | null | undefined;
  /** Whose name closes the letter. */
  signerName?: string | null | undefined;
  /** The signer's title. */
  signerTitle?: TranslationInput | null | undefined;
};

/** Not yet sent; sent and still right; `changed` since it was sent, so it needs reissue; or emailed without arriving. */
export type StatementStatus =
  | 'changed'
  | 'issued'
  | 'undelivered'
  | 'unsent';

/** A list of statements. `due` are all that are not `issued`. */
export type StatementView =
  | 'all'
  | 'changed'
  | 'due'
  | 'held'
  | 'joint'
  | 'noAddress'
  | 'noEmail';

/** How a statement goes out. */
export type StatementWay =
  | 'email'
  | 'print';

/** A text in both languages. It replaces both; readers of a missing one get the other. */
export type TranslationInput = {
  /** English. */
  en?: string | null | undefined;
  /** Spanish. */
  es?: string | null | undefined;
};

export type EdgesFragment = { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null };

export type ListedStatementFragment = { id: string, name: string, language: Language, address: Array<string>, cents: number, items: number, status: StatementStatus, emails: Array<string>, hasUnconfirmedEmail: boolean, hasSharedEmail: boolean, held: Array<StatementHold>, isPrintable: boolean, lastIssue: { createdAt: string, way: StatementWay, isWaiting: boolean, hasFailed: boolean } | null, people: Array<{ id: string, name: string }>, possiblePartners: Array<{ id: string, name: string }> };

export type StatementLetterFragment = { version: number, legalName: string | null, ein: string | null, signerName: string | null, hasPlaceholders: boolean, canEmail: boolean, signerTitle: { en: string, es: string }, message: { en: string, es: string } };

export type StatementYearQueryVariables = Exact<{
  year?: number | null | undefined;
  view: StatementView;
  search?: string | null | undefined;
  after?: string | null | undefined;
  before?: string | null | undefined;
}>;


export type StatementYearQuery = { statementYear: { year: number, years: Array<number>, isOver: boolean, count: number, dueCount: number, changedCount: number, toEmailCount: number, heldCount: number, toPrintCount: number, dueToPrintCount: number, cents: number, anonymousCents: number, statements: { totalCount: number, nodes: Array<{ id: string, name: string, language: Language, address: Array<string>, cents: number, items: number, status: StatementStatus, emails: Array<string>, hasUnconfirmedEmail: boolean, hasSharedEmail: boolean, held: Array<StatementHold>, isPrintable: boolean, lastIssue: { createdAt: string, way: StatementWay, isWaiting: boolean, hasFailed: boolean } | null, people: Array<{ id: string, name: string }>, possiblePartners: Array<{ id: string, name: string }> }>, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null } } }, statementSettings: { version: number, legalName: string | null, ein: string | null, signerName: string | null, hasPlaceholders: boolean, canEmail: boolean, signerTitle: { en: string, es: string }, message: { en: string, es: string } } };

export type StatementRunsQueryVariables = Exact<{
  year: number;
}>;


export type StatementRunsQuery = { statementRuns: Array<{ id: string, createdAt: string, way: StatementWay, status: StatementRunStatus, total: number, done: number, filePath: string | null }> };

export type StatementPreviewQueryVariables = Exact<{
  year: number;
  id: string | number;
}>;


export type StatementPreviewQuery = { statementPreview: { name: string, mediaType: string, base64: string } };

export type StatementsEmailMutationVariables = Exact<{
  year: number;
}>;


export type StatementsEmailMutation = { statementsEmail: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type StatementsPrintMutationVariables = Exact<{
  year: number;
  isOnlyDue: boolean;
  id?: string | number | null | undefined;
}>;


export type StatementsPrintMutation = { statementsPrint: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type StatementEmailMutationVariables = Exact<{
  year: number;
  id: string | number;
}>;


export type StatementEmailMutation = { statementEmail: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type StatementPartnerSetMutationVariables = Exact<{
  year: number;
  personId: string | number;
  partnerId?: string | number | null | undefined;
}>;


export type StatementPartnerSetMutation = { statementPartnerSet: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type StatementsJoinCouplesMutationVariables = Exact<{
  year: number;
}>;


export type StatementsJoinCouplesMutation = { statementsJoinCouples: { count: number | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type StatementSettingsUpdateMutationVariables = Exact<{
  input: StatementSettingsInput;
  version?: number | null | undefined;
}>;


export type StatementSettingsUpdateMutation = { statementSettingsUpdate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const EdgesFragmentDoc = /*#__PURE__*/ gql`
    fragment Edges on PageInfo {
  hasNextPage
  hasPreviousPage
  startCursor
  endCursor
}
    `;
export const ListedStatementFragmentDoc = /*#__PURE__*/ gql`
    fragment ListedStatement on Statement {
  id
  name
  language
  address
  cents
  items
  status
  emails
  hasUnconfirmedEmail
  hasSharedEmail
  held
  isPrintable
  lastIssue {
    createdAt
    way
    isWaiting
    hasFailed
  }
  people {
    id
    name
  }
  possiblePartners {
    id
    name
  }
}
    `;
export const StatementLetterFragmentDoc = /*#__PURE__*/ gql`
    fragment StatementLetter on StatementSettings {
  version
  legalName
  ein
  signerName
  hasPlaceholders
  canEmail
  signerTitle {
    en
    es
  }
  message {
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
export const StatementYearDocument = /*#__PURE__*/ gql`
    query StatementYear($year: Int, $view: StatementView!, $search: String, $after: String, $before: String) {
  statementYear(year: $year) {
    year
    years
    isOver
    count
    dueCount
    changedCount
    toEmailCount
    heldCount
    toPrintCount
    dueToPrintCount
    cents
    anonymousCents
    statements(view: $view, search: $search, after: $after, before: $before) {
      totalCount
      nodes {
        ...ListedStatement
      }
      pageInfo {
        ...Edges
      }
    }
  }
  statementSettings {
    ...StatementLetter
  }
}
    ${ListedStatementFragmentDoc}
${EdgesFragmentDoc}
${StatementLetterFragmentDoc}`;

export function useStatementYearQuery(options: Omit<Urql.UseQueryArgs<StatementYearQueryVariables>, 'query'>) {
  return Urql.useQuery<StatementYearQuery, StatementYearQueryVariables>({ query: StatementYearDocument, ...options });
};
export const StatementRunsDocument = /*#__PURE__*/ gql`
    query StatementRuns($year: Int!) {
  statementRuns(year: $year) {
    id
    createdAt
    way
    status
    total
    done
    filePath
  }
}
    `;

export function useStatementRunsQuery(options: Omit<Urql.UseQueryArgs<StatementRunsQueryVariables>, 'query'>) {
  return Urql.useQuery<StatementRunsQuery, StatementRunsQueryVariables>({ query: StatementRunsDocument, ...options });
};
export const StatementPreviewDocument = /*#__PURE__*/ gql`
    query StatementPreview($year: Int!, $id: ID!) {
  statementPreview(year: $year, id: $id) {
    name
    mediaType
    base64
  }
}
    `;

export function useStatementPreviewQuery(options: Omit<Urql.UseQueryArgs<StatementPreviewQueryVariables>, 'query'>) {
  return Urql.useQuery<StatementPreviewQuery, StatementPreviewQueryVariables>({ query: StatementPreviewDocument, ...options });
};
export const StatementsEmailDocument = /*#__PURE__*/ gql`
    mutation StatementsEmail($year: Int!) {
  statementsEmail(year: $year) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useStatementsEmailMutation() {
  return Urql.useMutation<StatementsEmailMutation, StatementsEmailMutationVariables>(StatementsEmailDocument);
};
export const StatementsPrintDocument = /*#__PURE__*/ gql`
    mutation StatementsPrint($year: Int!, $isOnlyDue: Boolean!, $id: ID) {
  statementsPrint(year: $year, isOnlyDue: $isOnlyDue, id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useStatementsPrintMutation() {
  return Urql.useMutation<StatementsPrintMutation, StatementsPrintMutationVariables>(StatementsPrintDocument);
};
export const StatementEmailDocument = /*#__PURE__*/ gql`
    mutation StatementEmail($year: Int!, $id: ID!) {
  statementEmail(year: $year, id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useStatementEmailMutation() {
  return Urql.useMutation<StatementEmailMutation, StatementEmailMutationVariables>(StatementEmailDocument);
};
export const StatementPartnerSetDocument = /*#__PURE__*/ gql`
    mutation StatementPartnerSet($year: Int!, $personId: ID!, $partnerId: ID) {
  statementPartnerSet(year: $year, personId: $personId, partnerId: $partnerId) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useStatementPartnerSetMutation() {
  return Urql.useMutation<StatementPartnerSetMutation, StatementPartnerSetMutationVariables>(StatementPartnerSetDocument);
};
export const StatementsJoinCouplesDocument = /*#__PURE__*/ gql`
    mutation StatementsJoinCouples($year: Int!) {
  statementsJoinCouples(year: $year) {
    count
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useStatementsJoinCouplesMutation() {
  return Urql.useMutation<StatementsJoinCouplesMutation, StatementsJoinCouplesMutationVariables>(StatementsJoinCouplesDocument);
};
export const StatementSettingsUpdateDocument = /*#__PURE__*/ gql`
    mutation StatementSettingsUpdate($input: StatementSettingsInput!, $version: Int) {
  statementSettingsUpdate(input: $input, version: $version) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useStatementSettingsUpdateMutation() {
  return Urql.useMutation<StatementSettingsUpdateMutation, StatementSettingsUpdateMutationVariables>(StatementSettingsUpdateDocument);
};