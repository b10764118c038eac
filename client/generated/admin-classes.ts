import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** Something for those enrolled. Omitted means unchanged; null clears. */
export type ClassMaterialInput = {
  /** A file from `classFileUpload`. */
  documentId?: string | number | null | undefined;
  /** A web address. */
  link?: string | null | undefined;
  /** What to read or do, in Markdown. */
  notes?: TranslationInput | null | undefined;
  /** Needed for a new one. */
  title?: TranslationInput | null | undefined;
};

/** The part of church life an event is in. */
export type EventCategory =
  | 'celebration'
  | 'fellowship'
  | 'outreach'
  | 'study'
  | 'worship'
  | 'youth';

/** An event's details. Omitted means unchanged; null clears. */
export type EventInput = {
  /** Seats on each date. Lowering it takes no seat back. */
  capacity?: number | null | undefined;
  /** What visitors filter by. */
  category?: EventCategory | null | undefined;
  /** RSVPs close at the end of the day that many days before a date. With null, when it begins. */
  closesDaysBefore?: number | null | undefined;
  /** What to expect, in Markdown. */
  description?: TranslationInput | null | undefined;
  /** A picture from `eventImageUpload`. */
  imageId?: string | number | null | undefined;
  /** The most people in one RSVP; 10 at first. */
  largestParty?: number | null | undefined;
  /** Where the price may be paid. */
  paymentChoice?: EventPaymentChoice | null | undefined;
  /** Where it is. Blank means at the church. */
  place?: TranslationInput | null | undefined;
  /** For each seat. Those who have signed up keep their price. */
  priceCents?: number | null | undefined;
  /** Omitted, a new event is a draft. */
  publishing?: PublishingInput | null | undefined;
  /** Up to 10. They replace the ones it has. */
  questions?: Array<EventQuestionInput> | null | undefined;
  /** Whether people can say that they are coming. */
  takesRsvps?: boolean | null | undefined;
  /** Its name. A new event needs one. */
  title?: TranslationInput | null | undefined;
};

/** Where an event's price may be paid. */
export type EventPaymentChoice =
  | 'door'
  | 'either'
  | 'online';

/** Something that each RSVP is asked. */
export type EventQuestionInput = {
  /** One on each line. With none, the answer is typed. */
  choices?: TranslationInput | null | undefined;
  /** Keeps an existing question, and the answers to it. */
  id?: string | number | null | undefined;
  /** Whether it must be answered. */
  isRequired?: boolean;
  /** The question. */
  label: TranslationInput;
};

/** How an event repeats, always on its first date's weekday. `monthly` is as in “first Friday”. */
export type EventRepeat =
  | 'everyOtherWeek'
  | 'monthly'
  | 'monthlyLast'
  | 'once'
  | 'weekly';

/** When an event happens, on the church's wall clock. */
export type EventScheduleInput = {
  /** The day on which its first date begins. */
  day: string;
  /** The last day of that date, if it lasts more than one. */
  endDay?: string | null | undefined;
  /** Omitted, an hour after it starts. */
  endTime?: string | null | undefined;
  /** Omitted, it happens once. */
  repeat?: EventRepeat | null | undefined;
  /** Such as `19:00` or `7 PM`. Without it, it lasts all day. */
  startTime?: string | null | undefined;
  /** The last day on which a date may begin. Omitted, it has no end. */
  until?: string | null | undefined;
};

/** What to do with a party that does not fit. */
export type EventWhenFull =
  | 'admit'
  | 'refuse'
  | 'waitlist';

/** English or Spanish. */
export type Language =
  | 'en'
  | 'es';

/** Someone whom staff sign up, because they phoned or asked in person. */
export type PhonedInInput = {
  /** Without `personId`, a class or a shift needs this or `phone`. */
  email?: string | null | undefined;
  /** Needed without `personId`. */
  firstName?: string | null | undefined;
  /** Of their messages. Omitted, the request's. */
  language?: Language | null | undefined;
  /** Needed without `personId`, except for an RSVP. */
  lastName?: string | null | undefined;
  /** Someone on record, in place of a name. It needs `admin:people`. */
  personId?: string | number | null | undefined;
  /** Texted when there is no email. */
  phone?: string | null | undefined;
  /** Omitted, a full class admits and a full shift refuses. */
  whenFull?: EventWhenFull | null | undefined;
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

/** UTF-8 text with commas, or an Excel workbook. */
export type SpreadsheetFormat =
  | 'csv'
  | 'xlsx';

/** A text in both languages. It replaces both; readers of a missing one get the other. */
export type TranslationInput = {
  /** English. */
  en?: string | null | undefined;
  /** Spanish. */
  es?: string | null | undefined;
};

export type EdgesFragment = { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null };

export type ListedTermFragment = { id: string, isPublished: boolean, term: { event: { title: string, capacity: number | null, isSample: boolean }, meetings: Array<{ id: string, day: string, startTime: string | null, endTime: string | null, isCancelled: boolean, isOver: boolean }> }, students: Array<{ id: string, completedOn: string | null }> };

export type EditableMaterialFragment = { id: string, version: number, link: string | null, title: { en: string, es: string }, notes: { en: string, es: string }, document: { id: string, name: string, url: string } | null };

export type StudentFragment = { id: string, personId: string, name: string, email: string | null, phone: string | null, message: string | null, completedOn: string | null, attendedIds: Array<string> };

export type WholeTermFragment = { id: string, isPublished: boolean, term: { placesLeft: number | null, event: { title: string, capacity: number | null, isSample: boolean }, meetings: Array<{ id: string, day: string, startTime: string | null, endTime: string | null, isCancelled: boolean, isOver: boolean }> }, students: Array<{ id: string, completedOn: string | null, personId: string, name: string, email: string | null, phone: string | null, message: string | null, attendedIds: Array<string> }>, waitlist: Array<{ id: string, personId: string, name: string, email: string | null, phone: string | null, message: string | null, completedOn: string | null, attendedIds: Array<string> }>, materials: Array<{ id: string, version: number, link: string | null, title: { en: string, es: string }, notes: { en: string, es: string }, document: { id: string, name: string, url: string } | null }> };

export type AdminClassTermsQueryVariables = Exact<{
  after?: string | null | undefined;
  before?: string | null | undefined;
}>;


export type AdminClassTermsQuery = { adminClassTerms: { totalCount: number, nodes: Array<{ id: string, isPublished: boolean, term: { event: { title: string, capacity: number | null, isSample: boolean }, meetings: Array<{ id: string, day: string, startTime: string | null, endTime: string | null, isCancelled: boolean, isOver: boolean }> }, students: Array<{ id: string, completedOn: string | null }> }>, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null } } };

export type AdminClassTermQueryVariables = Exact<{
  id: string | number;
}>;


export type AdminClassTermQuery = { adminClassTerm: { id: string, isPublished: boolean, term: { placesLeft: number | null, event: { title: string, capacity: number | null, isSample: boolean }, meetings: Array<{ id: string, day: string, startTime: string | null, endTime: string | null, isCancelled: boolean, isOver: boolean }> }, students: Array<{ id: string, completedOn: string | null, personId: string, name: string, email: string | null, phone: string | null, message: string | null, attendedIds: Array<string> }>, waitlist: Array<{ id: string, personId: string, name: string, email: string | null, phone: string | null, message: string | null, completedOn: string | null, attendedIds: Array<string> }>, materials: Array<{ id: string, version: number, link: string | null, title: { en: string, es: string }, notes: { en: string, es: string }, document: { id: string, name: string, url: string } | null }> } | null };

export type ClassTermCreateMutationVariables = Exact<{
  input: EventInput;
  schedule: EventScheduleInput;
}>;


export type ClassTermCreateMutation = { saved: { created: { id: string } | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ClassTermCopyMutationVariables = Exact<{
  id: string | number;
  schedule: EventScheduleInput;
}>;


export type ClassTermCopyMutation = { saved: { created: { id: string } | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ClassPlacesSetMutationVariables = Exact<{
  id: string | number;
  capacity?: number | null | undefined;
}>;


export type ClassPlacesSetMutation = { eventUpdate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ClassStudentAddMutationVariables = Exact<{
  termId: string | number;
  input: PhonedInInput;
}>;


export type ClassStudentAddMutation = { classStudentAdd: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ClassStudentRemoveMutationVariables = Exact<{
  id: string | number;
}>;


export type ClassStudentRemoveMutation = { classStudentRemove: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ClassAttendanceMarkMutationVariables = Exact<{
  id: string | number;
  dateId: string | number;
  isPresent: boolean;
}>;


export type ClassAttendanceMarkMutation = { classAttendanceMark: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ClassCompletionMarkMutationVariables = Exact<{
  id: string | number;
  isCompleted: boolean;
}>;


export type ClassCompletionMarkMutation = { classCompletionMark: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ClassTermExportMutationVariables = Exact<{
  id: string | number;
  format: SpreadsheetFormat;
}>;


export type ClassTermExportMutation = { classTermExport: { file: { name: string, mediaType: string, base64: string } | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ClassFileUploadMutationVariables = Exact<{
  file: File;
}>;


export type ClassFileUploadMutation = { classFileUpload: { document: { id: string, name: string } | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ClassMaterialCreateMutationVariables = Exact<{
  termId: string | number;
  input: ClassMaterialInput;
}>;


export type ClassMaterialCreateMutation = { saved: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ClassMaterialUpdateMutationVariables = Exact<{
  id: string | number;
  input: ClassMaterialInput;
  version?: number | null | undefined;
}>;


export type ClassMaterialUpdateMutation = { saved: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ClassMaterialDeleteMutationVariables = Exact<{
  id: string | number;
}>;


export type ClassMaterialDeleteMutation = { classMaterialDelete: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const EdgesFragmentDoc = /*#__PURE__*/ gql`
    fragment Edges on PageInfo {
  hasNextPage
  hasPreviousPage
  startCursor
  endCursor
}
    `;
export const ListedTermFragmentDoc = /*#__PURE__*/ gql`
    fragment ListedTerm on AdminClassTerm {
  id
  isPublished
  term {
    event {
      title
      capacity
      isSample
    }
    meetings {
      id
      day
      startTime
      endTime
      isCancelled
      isOver
    }
  }
  students {
    id
    completedOn
  }
}
    `;
export const StudentFragmentDoc = /*#__PURE__*/ gql`
    fragment Student on ClassStudent {
  id
  personId
  name
  email
  phone
  message
  completedOn
  attendedIds
}
    `;
export const EditableMaterialFragmentDoc = /*#__PURE__*/ gql`
    fragment EditableMaterial on AdminClassMaterial {
  id
  version
  title {
    en
    es
  }
  notes {
    en
    es
  }
  link
  document {
    id
    name
    url
  }
}
    `;
export const WholeTermFragmentDoc = /*#__PURE__*/ gql`
    fragment WholeTerm on AdminClassTerm {
  ...ListedTerm
  term {
    placesLeft
  }
  students {
    ...Student
  }
  waitlist {
    ...Student
  }
  materials {
    ...EditableMaterial
  }
}
    ${ListedTermFragmentDoc}
${StudentFragmentDoc}
${EditableMaterialFragmentDoc}`;
export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const AdminClassTermsDocument = /*#__PURE__*/ gql`
    query AdminClassTerms($after: String, $before: String) {
  adminClassTerms(after: $after, before: $before) {
    totalCount
    nodes {
      ...ListedTerm
    }
    pageInfo {
      ...Edges
    }
  }
}
    ${ListedTermFragmentDoc}
${EdgesFragmentDoc}`;

export function useAdminClassTermsQuery(options?: Omit<Urql.UseQueryArgs<AdminClassTermsQueryVariables>, 'query'>) {
  return Urql.useQuery<AdminClassTermsQuery, AdminClassTermsQueryVariables>({ query: AdminClassTermsDocument, ...options });
};
export const AdminClassTermDocument = /*#__PURE__*/ gql`
    query AdminClassTerm($id: ID!) {
  adminClassTerm(id: $id) {
    ...WholeTerm
  }
}
    ${WholeTermFragmentDoc}`;

export function useAdminClassTermQuery(options: Omit<Urql.UseQueryArgs<AdminClassTermQueryVariables>, 'query'>) {
  return Urql.useQuery<AdminClassTermQuery, AdminClassTermQueryVariables>({ query: AdminClassTermDocument, ...options });
};
export const ClassTermCreateDocument = /*#__PURE__*/ gql`
    mutation ClassTermCreate($input: EventInput!, $schedule: EventScheduleInput!) {
  saved: classTermCreate(input: $input, schedule: $schedule) {
    created: term {
      id
    }
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useClassTermCreateMutation() {
  return Urql.useMutation<ClassTermCreateMutation, ClassTermCreateMutationVariables>(ClassTermCreateDocument);
};
export const ClassTermCopyDocument = /*#__PURE__*/ gql`
    mutation ClassTermCopy($id: ID!, $schedule: EventScheduleInput!) {
  saved: eventCopy(id: $id, schedule: $schedule) {
    created: event {
      id
    }
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useClassTermCopyMutation() {
  return Urql.useMutation<ClassTermCopyMutation, ClassTermCopyMutationVariables>(ClassTermCopyDocument);
};
export const ClassPlacesSetDocument = /*#__PURE__*/ gql`
    mutation ClassPlacesSet($id: ID!, $capacity: Int) {
  eventUpdate(id: $id, input: {capacity: $capacity}) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useClassPlacesSetMutation() {
  return Urql.useMutation<ClassPlacesSetMutation, ClassPlacesSetMutationVariables>(ClassPlacesSetDocument);
};
export const ClassStudentAddDocument = /*#__PURE__*/ gql`
    mutation ClassStudentAdd($termId: ID!, $input: PhonedInInput!) {
  classStudentAdd(termId: $termId, input: $input) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useClassStudentAddMutation() {
  return Urql.useMutation<ClassStudentAddMutation, ClassStudentAddMutationVariables>(ClassStudentAddDocument);
};
export const ClassStudentRemoveDocument = /*#__PURE__*/ gql`
    mutation ClassStudentRemove($id: ID!) {
  classStudentRemove(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useClassStudentRemoveMutation() {
  return Urql.useMutation<ClassStudentRemoveMutation, ClassStudentRemoveMutationVariables>(ClassStudentRemoveDocument);
};
export const ClassAttendanceMarkDocument = /*#__PURE__*/ gql`
    mutation ClassAttendanceMark($id: ID!, $dateId: ID!, $isPresent: Boolean!) {
  classAttendanceMark(id: $id, dateId: $dateId, isPresent: $isPresent) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useClassAttendanceMarkMutation() {
  return Urql.useMutation<ClassAttendanceMarkMutation, ClassAttendanceMarkMutationVariables>(ClassAttendanceMarkDocument);
};
export const ClassCompletionMarkDocument = /*#__PURE__*/ gql`
    mutation ClassCompletionMark($id: ID!, $isCompleted: Boolean!) {
  classCompletionMark(id: $id, isCompleted: $isCompleted) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useClassCompletionMarkMutation() {
  return Urql.useMutation<ClassCompletionMarkMutation, ClassCompletionMarkMutationVariables>(ClassCompletionMarkDocument);
};
export const ClassTermExportDocument = /*#__PURE__*/ gql`
    mutation ClassTermExport($id: ID!, $format: SpreadsheetFormat!) {
  classTermExport(id: $id, format: $format) {
    file {
      name
      mediaType
      base64
    }
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useClassTermExportMutation() {
  return Urql.useMutation<ClassTermExportMutation, ClassTermExportMutationVariables>(ClassTermExportDocument);
};
export const ClassFileUploadDocument = /*#__PURE__*/ gql`
    mutation ClassFileUpload($file: Upload!) {
  classFileUpload(file: $file) {
    document {
      id
      name
    }
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useClassFileUploadMutation() {
  return Urql.useMutation<ClassFileUploadMutation, ClassFileUploadMutationVariables>(ClassFileUploadDocument);
};
export const ClassMaterialCreateDocument = /*#__PURE__*/ gql`
    mutation ClassMaterialCreate($termId: ID!, $input: ClassMaterialInput!) {
  saved: classMaterialCreate(termId: $termId, input: $input) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useClassMaterialCreateMutation() {
  return Urql.useMutation<ClassMaterialCreateMutation, ClassMaterialCreateMutationVariables>(ClassMaterialCreateDocument);
};
export const ClassMaterialUpdateDocument = /*#__PURE__*/ gql`
    mutation ClassMaterialUpdate($id: ID!, $input: ClassMaterialInput!, $version: Int) {
  saved: classMaterialUpdate(id: $id, input: $input, version: $version) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useClassMaterialUpdateMutation() {
  return Urql.useMutation<ClassMaterialUpdateMutation, ClassMaterialUpdateMutationVariables>(ClassMaterialUpdateDocument);
};
export const ClassMaterialDeleteDocument = /*#__PURE__*/ gql`
    mutation ClassMaterialDelete($id: ID!) {
  classMaterialDelete(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useClassMaterialDeleteMutation() {
  return Urql.useMutation<ClassMaterialDeleteMutation, ClassMaterialDeleteMutationVariables>(ClassMaterialDeleteDocument);
};