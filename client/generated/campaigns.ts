import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** Whom a campaign is for. A person must match each part that is given; none means everyone. */
export type AudienceInput = {
  /** A saved list. In an update, omitted keeps it and null clears it. */
  listId?: string | number | null | undefined;
  /** Any of these statuses. Inactive people get it only when `inactive` is named here. */
  statuses?: Array<PersonStatus> | null | undefined;
  /** Any of these tags, whatever their case or accents. */
  tags?: Array<string> | null | undefined;
};

/** An email or text to many people. One language is enough. */
export type CampaignInput = {
  /** It replaces the statuses and the tags. */
  audience?: AudienceInput | null | undefined;
  /** Up to 20,000 characters of Markdown for an email, or 1,200 plain ones for a text. */
  body?: TranslationInput | null | undefined;
  /** Email, unless given. */
  channel?: Channel | null | undefined;
  /** For an email; up to 150 characters. */
  subject?: TranslationInput | null | undefined;
};

/** How far a campaign has come. */
export type CampaignStatus =
  /** Stopped in mid-send. */
  | 'cancelled'
  /** Not yet sent or scheduled. */
  | 'draft'
  /** Waiting for its time. It can still be edited. */
  | 'scheduled'
  /** Some copies have yet to go. */
  | 'sending'
  /** Every copy has an outcome; see `deliveries` for what they are. */
  | 'sent';

/** Email, or a text message to a phone. */
export type Channel =
  | 'email'
  | 'text';

/** How far an email or text has come. */
export type DeliveryStatus =
  /** The carrier reported that the text reached the phone. */
  | 'delivered'
  /** It did not arrive, and will not be tried again. */
  | 'failed'
  /** No provider is configured, so it was printed in the server's terminal. */
  | 'printed'
  /** Waiting for its turn, or for another attempt. */
  | 'queued'
  /** Being handed to the provider. */
  | 'sending'
  /** The provider took it. Email goes no further than this. */
  | 'sent'
  /** The provider may or may not have taken it. It is never repeated automatically. */
  | 'uncertain'
  /** Held back: after a STOP, an opt-out, a death or a cancellation, or with no provider on a public address. */
  | 'withheld';

/** English or Spanish. */
export type Language =
  | 'en'
  | 'es';

/** Where someone stands with the church. Nothing is sent to the deceased. */
export type PersonStatus =
  | 'deceased'
  | 'inactive'
  | 'member'
  | 'regular'
  | 'visitor';

/** Which copies of a campaign to send again. */
export type ResendInput = {
  /** Only this recipient's. */
  recipientId?: string | number | null | undefined;
  /** Those with this outcome. */
  status: ResendableStatus;
};

/** The outcomes that can be sent again. An uncertain copy may then arrive twice. */
export type ResendableStatus =
  | 'failed'
  | 'uncertain';

/** A time on the church's own clock. */
export type SendTimeInput = {
  /** The day. */
  day: string;
  /** Such as `09:00` or `7 PM`. */
  time: string;
};

/** Why someone in an audience gets no copy. */
export type SkipReason =
  /** They are a child. */
  | 'child'
  /** They have died. */
  | 'deceased'
  /** They are inactive, and the audience did not name that status. */
  | 'inactive'
  /** They have no email address or, for a text, no phone. */
  | 'noAddress'
  /** They never agreed to get texts. */
  | 'noConsent'
  /** They unsubscribed, texted STOP, or switched this kind of message off. */
  | 'optedOut'
  /** Someone with the same address gets the copy in their language. */
  | 'sharesAddress'
  /** Their address was changed by someone who lacks a scope that the list needs. */
  | 'unconfirmed';

/** A text in both languages. It replaces both; readers of a missing one get the other. */
export type TranslationInput = {
  /** English. */
  en?: string | null | undefined;
  /** Spanish. */
  es?: string | null | undefined;
};

export type EdgesFragment = { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null };

export type ReachFragment = { copies: number, languages: Array<{ language: Language, count: number }>, skipped: Array<{ reason: SkipReason, count: number }> };

export type TextCostFragment = { count: number, encoding: string, costlyCharacters: Array<string> };

export type CampaignSummaryFragment = { id: string, title: string, channel: Channel, status: CampaignStatus, sendAt: string | null, missedAt: string | null, deliveries: Array<{ status: DeliveryStatus, count: number }> };

export type EditableCampaignFragment = { id: string, version: number, status: CampaignStatus, channel: Channel, subject: { en: string, es: string }, body: { en: string, es: string }, audience: { statuses: Array<PersonStatus>, tags: Array<string> }, list: { id: string | null, name: string } | null };

export type CampaignDetailsFragment = { version: number, id: string, title: string, channel: Channel, status: CampaignStatus, sendAt: string | null, missedAt: string | null, audience: { statuses: Array<PersonStatus>, tags: Array<string> }, list: { name: string, description: string } | null, reach: { copies: number, languages: Array<{ language: Language, count: number }>, skipped: Array<{ reason: SkipReason, count: number }> }, previews: Array<{ language: Language, subject: string | null, html: string | null, text: string, segments: { count: number, encoding: string, costlyCharacters: Array<string> } | null }>, deliveries: Array<{ status: DeliveryStatus, count: number }> };

export type CampaignsQueryVariables = Exact<{
  search?: string | null | undefined;
  after?: string | null | undefined;
  before?: string | null | undefined;
}>;


export type CampaignsQuery = { campaigns: { totalCount: number, nodes: Array<{ id: string, title: string, channel: Channel, status: CampaignStatus, sendAt: string | null, missedAt: string | null, deliveries: Array<{ status: DeliveryStatus, count: number }> }>, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null } } };

export type CampaignToEditQueryVariables = Exact<{
  id: string | number;
}>;


export type CampaignToEditQuery = { campaign: { id: string, version: number, status: CampaignStatus, channel: Channel, subject: { en: string, es: string }, body: { en: string, es: string }, audience: { statuses: Array<PersonStatus>, tags: Array<string> }, list: { id: string | null, name: string } | null } | null };

export type CampaignQueryVariables = Exact<{
  id: string | number;
}>;


export type CampaignQuery = { campaign: { version: number, id: string, title: string, channel: Channel, status: CampaignStatus, sendAt: string | null, missedAt: string | null, audience: { statuses: Array<PersonStatus>, tags: Array<string> }, list: { name: string, description: string } | null, reach: { copies: number, languages: Array<{ language: Language, count: number }>, skipped: Array<{ reason: SkipReason, count: number }> }, previews: Array<{ language: Language, subject: string | null, html: string | null, text: string, segments: { count: number, encoding: string, costlyCharacters: Array<string> } | null }>, deliveries: Array<{ status: DeliveryStatus, count: number }> } | null };

export type CampaignRecipientsQueryVariables = Exact<{
  id: string | number;
  search?: string | null | undefined;
  after?: string | null | undefined;
  before?: string | null | undefined;
  isSkipped?: boolean | null | undefined;
  status?: DeliveryStatus | null | undefined;
}>;


export type CampaignRecipientsQuery = { campaign: { id: string, recipients: { totalCount: number, nodes: Array<{ id: string, name: string | null, address: string | null, language: Language, skipReason: SkipReason | null, delivery: { status: DeliveryStatus, label: string, explanation: string | null } | null }>, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null } } } | null };

export type ExpectedReachQueryVariables = Exact<{
  input: CampaignInput;
}>;


export type ExpectedReachQuery = { campaignEstimate: { reach: { copies: number, languages: Array<{ language: Language, count: number }>, skipped: Array<{ reason: SkipReason, count: number }> } } };

export type ExpectedSegmentsQueryVariables = Exact<{
  input: CampaignInput;
}>;


export type ExpectedSegmentsQuery = { campaignEstimate: { previews: Array<{ language: Language, segments: { count: number, encoding: string, costlyCharacters: Array<string> } | null }> } };

export type AudienceTagsQueryVariables = Exact<{ [key: string]: never; }>;


export type AudienceTagsQuery = { audienceTags: Array<string> };

export type CampaignCreateMutationVariables = Exact<{
  input: CampaignInput;
}>;


export type CampaignCreateMutation = { campaignCreate: { created: { id: string } | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type CampaignUpdateMutationVariables = Exact<{
  id: string | number;
  version?: number | null | undefined;
  input: CampaignInput;
}>;


export type CampaignUpdateMutation = { campaignUpdate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type CampaignDeleteMutationVariables = Exact<{
  id: string | number;
}>;


export type CampaignDeleteMutation = { campaignDelete: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type CampaignTestMutationVariables = Exact<{
  id: string | number;
  to?: string | null | undefined;
}>;


export type CampaignTestMutation = { campaignTest: { to: string | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type CampaignSendMutationVariables = Exact<{
  id: string | number;
  version?: number | null | undefined;
}>;


export type CampaignSendMutation = { campaignSend: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type CampaignScheduleMutationVariables = Exact<{
  id: string | number;
  version?: number | null | undefined;
  input: SendTimeInput;
}>;


export type CampaignScheduleMutation = { campaignSchedule: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type CampaignCancelMutationVariables = Exact<{
  id: string | number;
}>;


export type CampaignCancelMutation = { campaignCancel: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type CampaignResendMutationVariables = Exact<{
  id: string | number;
  input: ResendInput;
}>;


export type CampaignResendMutation = { campaignResend: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const EdgesFragmentDoc = /*#__PURE__*/ gql`
    fragment Edges on PageInfo {
  hasNextPage
  hasPreviousPage
  startCursor
  endCursor
}
    `;
export const EditableCampaignFragmentDoc = /*#__PURE__*/ gql`
    fragment EditableCampaign on Campaign {
  id
  version
  status
  channel
  subject {
    en
    es
  }
  body {
    en
    es
  }
  audience {
    statuses
    tags
  }
  list {
    id
    name
  }
}
    `;
export const CampaignSummaryFragmentDoc = /*#__PURE__*/ gql`
    fragment CampaignSummary on Campaign {
  id
  title
  channel
  status
  sendAt
  missedAt
  deliveries {
    status
    count
  }
}
    `;
export const ReachFragmentDoc = /*#__PURE__*/ gql`
    fragment Reach on CampaignReach {
  copies
  languages {
    language
    count
  }
  skipped {
    reason
    count
  }
}
    `;
export const TextCostFragmentDoc = /*#__PURE__*/ gql`
    fragment TextCost on TextSegments {
  count
  encoding
  costlyCharacters
}
    `;
export const CampaignDetailsFragmentDoc = /*#__PURE__*/ gql`
    fragment CampaignDetails on Campaign {
  ...CampaignSummary
  version
  audience {
    statuses
    tags
  }
  list {
    name
    description
  }
  reach {
    ...Reach
  }
  previews {
    language
    subject
    html
    text
    segments {
      ...TextCost
    }
  }
}
    ${CampaignSummaryFragmentDoc}
${ReachFragmentDoc}
${TextCostFragmentDoc}`;
export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const CampaignsDocument = /*#__PURE__*/ gql`
    query Campaigns($search: String, $after: String, $before: String) {
  campaigns(search: $search, after: $after, before: $before) {
    totalCount
    nodes {
      ...CampaignSummary
    }
    pageInfo {
      ...Edges
    }
  }
}
    ${CampaignSummaryFragmentDoc}
${EdgesFragmentDoc}`;

export function useCampaignsQuery(options?: Omit<Urql.UseQueryArgs<CampaignsQueryVariables>, 'query'>) {
  return Urql.useQuery<CampaignsQuery, CampaignsQueryVariables>({ query: CampaignsDocument, ...options });
};
export const CampaignToEditDocument = /*#__PURE__*/ gql`
    query CampaignToEdit($id: ID!) {
  campaign(id: $id) {
    ...EditableCampaign
  }
}
    ${EditableCampaignFragmentDoc}`;

export function useCampaignToEditQuery(options: Omit<Urql.UseQueryArgs<CampaignToEditQueryVariables>, 'query'>) {
  return Urql.useQuery<CampaignToEditQuery, CampaignToEditQueryVariables>({ query: CampaignToEditDocument, ...options });
};
export const CampaignDocument = /*#__PURE__*/ gql`
    query Campaign($id: ID!) {
  campaign(id: $id) {
    ...CampaignDetails
  }
}
    ${CampaignDetailsFragmentDoc}`;

export function useCampaignQuery(options: Omit<Urql.UseQueryArgs<CampaignQueryVariables>, 'query'>) {
  return Urql.useQuery<CampaignQuery, CampaignQueryVariables>({ query: CampaignDocument, ...options });
};
export const CampaignRecipientsDocument = /*#__PURE__*/ gql`
    query CampaignRecipients($id: ID!, $search: String, $after: String, $before: String, $isSkipped: Boolean, $status: DeliveryStatus) {
  campaign(id: $id) {
    id
    recipients(
      search: $search
      after: $after
      before: $before
      isSkipped: $isSkipped
      status: $status
    ) {
      totalCount
      nodes {
        id
        name
        address
        language
        skipReason
        delivery {
          status
          label
          explanation
        }
      }
      pageInfo {
        ...Edges
      }
    }
  }
}
    ${EdgesFragmentDoc}`;

export function useCampaignRecipientsQuery(options: Omit<Urql.UseQueryArgs<CampaignRecipientsQueryVariables>, 'query'>) {
  return Urql.useQuery<CampaignRecipientsQuery, CampaignRecipientsQueryVariables>({ query: CampaignRecipientsDocument, ...options });
};
export const ExpectedReachDocument = /*#__PURE__*/ gql`
    query ExpectedReach($input: CampaignInput!) {
  campaignEstimate(input: $input) {
    reach {
      ...Reach
    }
  }
}
    ${ReachFragmentDoc}`;

export function useExpectedReachQuery(options: Omit<Urql.UseQueryArgs<ExpectedReachQueryVariables>, 'query'>) {
  return Urql.useQuery<ExpectedReachQuery, ExpectedReachQueryVariables>({ query: ExpectedReachDocument, ...options });
};
export const ExpectedSegmentsDocument = /*#__PURE__*/ gql`
    query ExpectedSegments($input: CampaignInput!) {
  campaignEstimate(input: $input) {
    previews {
      language
      segments {
        ...TextCost
      }
    }
  }
}
    ${TextCostFragmentDoc}`;

export function useExpectedSegmentsQuery(options: Omit<Urql.UseQueryArgs<ExpectedSegmentsQueryVariables>, 'query'>) {
  return Urql.useQuery<ExpectedSegmentsQuery, ExpectedSegmentsQueryVariables>({ query: ExpectedSegmentsDocument, ...options });
};
export const AudienceTagsDocument = /*#__PURE__*/ gql`
    query AudienceTags {
  audienceTags
}
    `;

export function useAudienceTagsQuery(options?: Omit<Urql.UseQueryArgs<AudienceTagsQueryVariables>, 'query'>) {
  return Urql.useQuery<AudienceTagsQuery, AudienceTagsQueryVariables>({ query: AudienceTagsDocument, ...options });
};
export const CampaignCreateDocument = /*#__PURE__*/ gql`
    mutation CampaignCreate($input: CampaignInput!) {
  campaignCreate(input: $input) {
    created: campaign {
      id
    }
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useCampaignCreateMutation() {
  return Urql.useMutation<CampaignCreateMutation, CampaignCreateMutationVariables>(CampaignCreateDocument);
};
export const CampaignUpdateDocument = /*#__PURE__*/ gql`
    mutation CampaignUpdate($id: ID!, $version: Int, $input: CampaignInput!) {
  campaignUpdate(id: $id, version: $version, input: $input) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useCampaignUpdateMutation() {
  return Urql.useMutation<CampaignUpdateMutation, CampaignUpdateMutationVariables>(CampaignUpdateDocument);
};
export const CampaignDeleteDocument = /*#__PURE__*/ gql`
    mutation CampaignDelete($id: ID!) {
  campaignDelete(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useCampaignDeleteMutation() {
  return Urql.useMutation<CampaignDeleteMutation, CampaignDeleteMutationVariables>(CampaignDeleteDocument);
};
export const CampaignTestDocument = /*#__PURE__*/ gql`
    mutation CampaignTest($id: ID!, $to: String) {
  campaignTest(id: $id, to: $to) {
    to
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useCampaignTestMutation() {
  return Urql.useMutation<CampaignTestMutation, CampaignTestMutationVariables>(CampaignTestDocument);
};
export const CampaignSendDocument = /*#__PURE__*/ gql`
    mutation CampaignSend($id: ID!, $version: Int) {
  campaignSend(id: $id, version: $version) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useCampaignSendMutation() {
  return Urql.useMutation<CampaignSendMutation, CampaignSendMutationVariables>(CampaignSendDocument);
};
export const CampaignScheduleDocument = /*#__PURE__*/ gql`
    mutation CampaignSchedule($id: ID!, $version: Int, $input: SendTimeInput!) {
  campaignSchedule(id: $id, version: $version, input: $input) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useCampaignScheduleMutation() {
  return Urql.useMutation<CampaignScheduleMutation, CampaignScheduleMutationVariables>(CampaignScheduleDocument);
};
export const CampaignCancelDocument = /*#__PURE__*/ gql`
    mutation CampaignCancel($id: ID!) {
  campaignCancel(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useCampaignCancelMutation() {
  return Urql.useMutation<CampaignCancelMutation, CampaignCancelMutationVariables>(CampaignCancelDocument);
};
export const CampaignResendDocument = /*#__PURE__*/ gql`
    mutation CampaignResend($id: ID!, $input: ResendInput!) {
  campaignResend(id: $id, input: $input) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useCampaignResendMutation() {
  return Urql.useMutation<CampaignResendMutation, CampaignResendMutationVariables>(CampaignResendDocument);
};