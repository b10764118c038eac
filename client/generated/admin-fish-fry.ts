import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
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

/** One item of a menu. */
export type FishFryItemInput = {
  /** What comes with it. */
  description?: TranslationInput | null | undefined;
  /** Omitted for a new item. */
  id?: string | number | null | undefined;
  /** False for a drink or a dessert. */
  isPlate?: boolean;
  /** Its name. */
  name: TranslationInput;
  /** Needed: 0, or from 50 cents to $1,000. Orders keep the price that they had. */
  priceCents?: number | null | undefined;
  /** How many can be sold on each date. Lowering it takes none back. */
  stock?: number | null | undefined;
};

/** How many of one item. */
export type FishFryLineInput = {
  /** An item of the menu. */
  itemId: string | number;
  /** Zero leaves it out. */
  quantity: number;
};

/** A menu and how it is ordered. Omitted means unchanged; null clears. */
export type FishFryMenuInput = {
  /** When orders close. With null, at the last pickup time. */
  closesHoursBefore?: number | null | undefined;
  /** The whole menu, in order, of up to 30 items. */
  items?: Array<FishFryItemInput> | null | undefined;
  /** How pre-orders may be paid. */
  paymentChoice?: EventPaymentChoice | null | undefined;
  /** The minutes between pickup times. */
  pickupMinutes?: number | null | undefined;
  /** The most plates for one pickup time. */
  platesPerPickup?: number | null | undefined;
};

/** Where an order's money is. */
export type FishFryMoneyState =
  | 'awaitingOnline'
  | 'cashDue'
  | 'cashToReturn'
  | 'disputed'
  | 'nothingDue'
  | 'paidCash'
  | 'paidOnline'
  | 'refundOwed'
  | 'refunded'
  | 'refunding';

/** A cash order taken by phone or in person. */
export type FishFryOfficeOrderInput = {
  /** Where the confirmation goes. */
  email?: string | null | undefined;
  /** The total that the buyer saw. The order is refused if it has changed. */
  expectedCents?: number | null | undefined;
  /** The name to call out. */
  firstName: string;
  /** They have already paid. */
  isCashPaid?: boolean;
  /** Of the buyer's messages. Omitted, the request's. */
  language?: Language | null | undefined;
  /** Family names. */
  lastName?: string | null | undefined;
  /** What is ordered. */
  lines: Array<FishFryLineInput>;
  /** A note for the kitchen. */
  message?: string | null | undefined;
  /** It is texted the confirmation when there is no email. */
  phone?: string | null | undefined;
  /** One of the menu's pickup times, if it has any. */
  pickupTime?: string | null | undefined;
};

/** Corrections to an order. Omitted means unchanged. */
export type FishFryOrderMarksInput = {
  /** Whether the church holds its cash. False records a return. */
  isCashPaid?: boolean | null | undefined;
  /** Whether it has been handed over. */
  isPickedUp?: boolean | null | undefined;
};

/** Where an order was placed. */
export type FishFryOrderSource =
  | 'office'
  | 'site'
  | 'walkUp';

/** `held` waits for its online payment, and is `abandoned` if that never comes. */
export type FishFryOrderStatus =
  | 'abandoned'
  | 'cancelled'
  | 'confirmed'
  | 'held';

/** What was sold outside the site. Omitted is 0. */
export type FishFryPaperTotalsInput = {
  /** Taken in cash or by check. */
  cashCents?: number | null | undefined;
  /** Taken by card or online. */
  onlineCents?: number | null | undefined;
  /** How many orders. */
  orders?: number | null | undefined;
  /** How many plates. */
  plates?: number | null | undefined;
};

/** English or Spanish. */
export type Language =
  | 'en'
  | 'es';

/** A fish fry from before the site. */
export type PastFishFryInput = {
  /** Taken in cash or by check. */
  cashCents?: number | null | undefined;
  /** A day before today. */
  day: string;
  /** Taken by card or online. */
  onlineCents?: number | null | undefined;
  /** How many orders. */
  orders?: number | null | undefined;
  /** How many plates. */
  plates?: number | null | undefined;
  /** Its name. */
  title: TranslationInput;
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

export type PictureFragment = { url: string, srcSet: string, width: number, height: number, color: string };

export type EdgesFragment = { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null };

export type ListedFishFryFragment = { id: string, isPublished: boolean, date: { day: string, startTime: string | null, endTime: string | null, isCancelled: boolean, isOver: boolean, event: { id: string, slug: string, title: string, isSample: boolean } }, figures: { orders: number, plates: number, cashCents: number, onlineCents: number, takingsCents: number, cashDueCents: number, toReturnCents: number } };

export type WholeFishFryFragment = { canHaveCounter: boolean, id: string, isPublished: boolean, paperTotals: { orders: number, plates: number, cashCents: number, onlineCents: number } | null, photos: Array<{ id: string, image: { url: string, srcSet: string, width: number, height: number, color: string } }>, menu: { version: number, pickupMinutes: number, platesPerPickup: number | null, closesHoursBefore: number | null, paymentChoice: EventPaymentChoice, items: Array<{ id: string, priceCents: number, isPlate: boolean, stock: number | null, name: { en: string, es: string }, description: { en: string, es: string } }> }, offer: { items: Array<{ id: string, name: string, description: string, priceCents: number, isPlate: boolean, left: number | null }>, pickups: Array<{ time: string, platesLeft: number | null }> }, date: { day: string, startTime: string | null, endTime: string | null, isCancelled: boolean, isOver: boolean, event: { id: string, slug: string, title: string, isSample: boolean } }, figures: { orders: number, plates: number, cashCents: number, onlineCents: number, takingsCents: number, cashDueCents: number, toReturnCents: number } };

export type OfficeOrderFragment = { id: string, email: string | null, phone: string | null, refundableCents: number, order: { id: string, number: number, status: FishFryOrderStatus, source: FishFryOrderSource, name: string, totalCents: number, pickupTime: string | null, message: string | null, pickedUpAt: string | null, money: FishFryMoneyState, refundedCents: number, lines: Array<{ name: string, quantity: number, priceCents: number }> } };

export type FishFryArchiveQueryVariables = Exact<{
  after?: string | null | undefined;
  before?: string | null | undefined;
}>;


export type FishFryArchiveQuery = { coming: { nodes: Array<{ id: string, isPublished: boolean, date: { day: string, startTime: string | null, endTime: string | null, isCancelled: boolean, isOver: boolean, event: { id: string, slug: string, title: string, isSample: boolean } }, figures: { orders: number, plates: number, cashCents: number, onlineCents: number, takingsCents: number, cashDueCents: number, toReturnCents: number } }> }, past: { totalCount: number, nodes: Array<{ id: string, isPublished: boolean, date: { day: string, startTime: string | null, endTime: string | null, isCancelled: boolean, isOver: boolean, event: { id: string, slug: string, title: string, isSample: boolean } }, figures: { orders: number, plates: number, cashCents: number, onlineCents: number, takingsCents: number, cashDueCents: number, toReturnCents: number } }>, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null } } };

export type AdminFishFryQueryVariables = Exact<{
  id: string | number;
}>;


export type AdminFishFryQuery = { adminFishFry: { canHaveCounter: boolean, id: string, isPublished: boolean, paperTotals: { orders: number, plates: number, cashCents: number, onlineCents: number } | null, photos: Array<{ id: string, image: { url: string, srcSet: string, width: number, height: number, color: string } }>, menu: { version: number, pickupMinutes: number, platesPerPickup: number | null, closesHoursBefore: number | null, paymentChoice: EventPaymentChoice, items: Array<{ id: string, priceCents: number, isPlate: boolean, stock: number | null, name: { en: string, es: string }, description: { en: string, es: string } }> }, offer: { items: Array<{ id: string, name: string, description: string, priceCents: number, isPlate: boolean, left: number | null }>, pickups: Array<{ time: string, platesLeft: number | null }> }, date: { day: string, startTime: string | null, endTime: string | null, isCancelled: boolean, isOver: boolean, event: { id: string, slug: string, title: string, isSample: boolean } }, figures: { orders: number, plates: number, cashCents: number, onlineCents: number, takingsCents: number, cashDueCents: number, toReturnCents: number } } | null };

export type AdminFishFryOrdersQueryVariables = Exact<{
  id: string | number;
  search?: string | null | undefined;
  after?: string | null | undefined;
  before?: string | null | undefined;
}>;


export type AdminFishFryOrdersQuery = { adminFishFry: { orders: { totalCount: number, nodes: Array<{ id: string, email: string | null, phone: string | null, refundableCents: number, order: { id: string, number: number, status: FishFryOrderStatus, source: FishFryOrderSource, name: string, totalCents: number, pickupTime: string | null, message: string | null, pickedUpAt: string | null, money: FishFryMoneyState, refundedCents: number, lines: Array<{ name: string, quantity: number, priceCents: number }> } }>, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null } } } | null };

export type FishFryCreateMutationVariables = Exact<{
  input: EventInput;
  schedule: EventScheduleInput;
}>;


export type FishFryCreateMutation = { saved: { fishFry: { id: string } | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type FishFryCopyMutationVariables = Exact<{
  id: string | number;
  schedule: EventScheduleInput;
}>;


export type FishFryCopyMutation = { saved: { fishFry: { id: string } | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type FishFryPastAddMutationVariables = Exact<{
  input: PastFishFryInput;
}>;


export type FishFryPastAddMutation = { fishFryPastAdd: { fishFry: { id: string } | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type FishFryPaperTotalsSetMutationVariables = Exact<{
  id: string | number;
  input: FishFryPaperTotalsInput;
}>;


export type FishFryPaperTotalsSetMutation = { fishFryPaperTotalsSet: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type FishFryMenuSaveMutationVariables = Exact<{
  id: string | number;
  input: FishFryMenuInput;
  version?: number | null | undefined;
}>;


export type FishFryMenuSaveMutation = { fishFryMenuSave: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type FishFryPhotoAddMutationVariables = Exact<{
  id: string | number;
  file: File;
}>;


export type FishFryPhotoAddMutation = { fishFryPhotoAdd: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type FishFryPhotoRemoveMutationVariables = Exact<{
  id: string | number;
}>;


export type FishFryPhotoRemoveMutation = { fishFryPhotoRemove: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type FishFryExportMutationVariables = Exact<{
  id?: string | number | null | undefined;
  format: SpreadsheetFormat;
}>;


export type FishFryExportMutation = { fishFryExport: { file: { name: string, mediaType: string, base64: string } | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type FishFryOrderAddMutationVariables = Exact<{
  dateId: string | number;
  input: FishFryOfficeOrderInput;
}>;


export type FishFryOrderAddMutation = { fishFryOrderAdd: { order: { number: number } | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type FishFryOrderMarkMutationVariables = Exact<{
  id: string | number;
  input: FishFryOrderMarksInput;
}>;


export type FishFryOrderMarkMutation = { fishFryOrderMark: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type FishFryOrderCancelMutationVariables = Exact<{
  id: string | number;
}>;


export type FishFryOrderCancelMutation = { fishFryOrderCancel: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type FishFryOrderRefundMutationVariables = Exact<{
  id: string | number;
  cents: number;
}>;


export type FishFryOrderRefundMutation = { fishFryOrderRefund: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type FishFryCounterOpenMutationVariables = Exact<{
  id: string | number;
}>;


export type FishFryCounterOpenMutation = { fishFryCounterOpen: { path: string | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type FishFryCounterCloseMutationVariables = Exact<{
  id: string | number;
}>;


export type FishFryCounterCloseMutation = { fishFryCounterClose: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const EdgesFragmentDoc = /*#__PURE__*/ gql`
    fragment Edges on PageInfo {
  hasNextPage
  hasPreviousPage
  startCursor
  endCursor
}
    `;
export const ListedFishFryFragmentDoc = /*#__PURE__*/ gql`
    fragment ListedFishFry on AdminFishFry {
  id
  isPublished
  date {
    day
    startTime
    endTime
    isCancelled
    isOver
    event {
      id
      slug
      title
      isSample
    }
  }
  figures {
    orders
    plates
    cashCents
    onlineCents
    takingsCents
    cashDueCents
    toReturnCents
  }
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
export const WholeFishFryFragmentDoc = /*#__PURE__*/ gql`
    fragment WholeFishFry on AdminFishFry {
  ...ListedFishFry
  canHaveCounter
  paperTotals {
    orders
    plates
    cashCents
    onlineCents
  }
  photos {
    id
    image {
      ...Picture
    }
  }
  menu {
    version
    pickupMinutes
    platesPerPickup
    closesHoursBefore
    paymentChoice
    items {
      id
      name {
        en
        es
      }
      description {
        en
        es
      }
      priceCents
      isPlate
      stock
    }
  }
  offer {
    items {
      id
      name
      description
      priceCents
      isPlate
      left
    }
    pickups {
      time
      platesLeft
    }
  }
}
    ${ListedFishFryFragmentDoc}
${PictureFragmentDoc}`;
export const OfficeOrderFragmentDoc = /*#__PURE__*/ gql`
    fragment OfficeOrder on AdminFishFryOrder {
  id
  email
  phone
  refundableCents
  order {
    id
    number
    status
    source
    name
    totalCents
    pickupTime
    message
    pickedUpAt
    money
    refundedCents
    lines {
      name
      quantity
      priceCents
    }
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
export const FishFryArchiveDocument = /*#__PURE__*/ gql`
    query FishFryArchive($after: String, $before: String) {
  coming: adminFishFries(period: coming, first: 10) {
    nodes {
      ...ListedFishFry
    }
  }
  past: adminFishFries(period: past, first: 12, after: $after, before: $before) {
    totalCount
    nodes {
      ...ListedFishFry
    }
    pageInfo {
      ...Edges
    }
  }
}
    ${ListedFishFryFragmentDoc}
${EdgesFragmentDoc}`;

export function useFishFryArchiveQuery(options?: Omit<Urql.UseQueryArgs<FishFryArchiveQueryVariables>, 'query'>) {
  return Urql.useQuery<FishFryArchiveQuery, FishFryArchiveQueryVariables>({ query: FishFryArchiveDocument, ...options });
};
export const AdminFishFryDocument = /*#__PURE__*/ gql`
    query AdminFishFry($id: ID!) {
  adminFishFry(id: $id) {
    ...WholeFishFry
  }
}
    ${WholeFishFryFragmentDoc}`;

export function useAdminFishFryQuery(options: Omit<Urql.UseQueryArgs<AdminFishFryQueryVariables>, 'query'>) {
  return Urql.useQuery<AdminFishFryQuery, AdminFishFryQueryVariables>({ query: AdminFishFryDocument, ...options });
};
export const AdminFishFryOrdersDocument = /*#__PURE__*/ gql`
    query AdminFishFryOrders($id: ID!, $search: String, $after: String, $before: String) {
  adminFishFry(id: $id) {
    orders(search: $search, after: $after, before: $before) {
      totalCount
      nodes {
        ...OfficeOrder
      }
      pageInfo {
        ...Edges
      }
    }
  }
}
    ${OfficeOrderFragmentDoc}
${EdgesFragmentDoc}`;

export function useAdminFishFryOrdersQuery(options: Omit<Urql.UseQueryArgs<AdminFishFryOrdersQueryVariables>, 'query'>) {
  return Urql.useQuery<AdminFishFryOrdersQuery, AdminFishFryOrdersQueryVariables>({ query: AdminFishFryOrdersDocument, ...options });
};
export const FishFryCreateDocument = /*#__PURE__*/ gql`
    mutation FishFryCreate($input: EventInput!, $schedule: EventScheduleInput!) {
  saved: fishFryCreate(input: $input, schedule: $schedule) {
    fishFry {
      id
    }
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useFishFryCreateMutation() {
  return Urql.useMutation<FishFryCreateMutation, FishFryCreateMutationVariables>(FishFryCreateDocument);
};
export const FishFryCopyDocument = /*#__PURE__*/ gql`
    mutation FishFryCopy($id: ID!, $schedule: EventScheduleInput!) {
  saved: fishFryCopy(id: $id, schedule: $schedule) {
    fishFry {
      id
    }
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useFishFryCopyMutation() {
  return Urql.useMutation<FishFryCopyMutation, FishFryCopyMutationVariables>(FishFryCopyDocument);
};
export const FishFryPastAddDocument = /*#__PURE__*/ gql`
    mutation FishFryPastAdd($input: PastFishFryInput!) {
  fishFryPastAdd(input: $input) {
    fishFry {
      id
    }
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useFishFryPastAddMutation() {
  return Urql.useMutation<FishFryPastAddMutation, FishFryPastAddMutationVariables>(FishFryPastAddDocument);
};
export const FishFryPaperTotalsSetDocument = /*#__PURE__*/ gql`
    mutation FishFryPaperTotalsSet($id: ID!, $input: FishFryPaperTotalsInput!) {
  fishFryPaperTotalsSet(id: $id, input: $input) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useFishFryPaperTotalsSetMutation() {
  return Urql.useMutation<FishFryPaperTotalsSetMutation, FishFryPaperTotalsSetMutationVariables>(FishFryPaperTotalsSetDocument);
};
export const FishFryMenuSaveDocument = /*#__PURE__*/ gql`
    mutation FishFryMenuSave($id: ID!, $input: FishFryMenuInput!, $version: Int) {
  fishFryMenuSave(id: $id, input: $input, version: $version) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useFishFryMenuSaveMutation() {
  return Urql.useMutation<FishFryMenuSaveMutation, FishFryMenuSaveMutationVariables>(FishFryMenuSaveDocument);
};
export const FishFryPhotoAddDocument = /*#__PURE__*/ gql`
    mutation FishFryPhotoAdd($id: ID!, $file: Upload!) {
  fishFryPhotoAdd(id: $id, file: $file) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useFishFryPhotoAddMutation() {
  return Urql.useMutation<FishFryPhotoAddMutation, FishFryPhotoAddMutationVariables>(FishFryPhotoAddDocument);
};
export const FishFryPhotoRemoveDocument = /*#__PURE__*/ gql`
    mutation FishFryPhotoRemove($id: ID!) {
  fishFryPhotoRemove(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useFishFryPhotoRemoveMutation() {
  return Urql.useMutation<FishFryPhotoRemoveMutation, FishFryPhotoRemoveMutationVariables>(FishFryPhotoRemoveDocument);
};
export const FishFryExportDocument = /*#__PURE__*/ gql`
    mutation FishFryExport($id: ID, $format: SpreadsheetFormat!) {
  fishFryExport(id: $id, format: $format) {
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

export function useFishFryExportMutation() {
  return Urql.useMutation<FishFryExportMutation, FishFryExportMutationVariables>(FishFryExportDocument);
};
export const FishFryOrderAddDocument = /*#__PURE__*/ gql`
    mutation FishFryOrderAdd($dateId: ID!, $input: FishFryOfficeOrderInput!) {
  fishFryOrderAdd(dateId: $dateId, input: $input) {
    order {
      number
    }
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useFishFryOrderAddMutation() {
  return Urql.useMutation<FishFryOrderAddMutation, FishFryOrderAddMutationVariables>(FishFryOrderAddDocument);
};
export const FishFryOrderMarkDocument = /*#__PURE__*/ gql`
    mutation FishFryOrderMark($id: ID!, $input: FishFryOrderMarksInput!) {
  fishFryOrderMark(id: $id, input: $input) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useFishFryOrderMarkMutation() {
  return Urql.useMutation<FishFryOrderMarkMutation, FishFryOrderMarkMutationVariables>(FishFryOrderMarkDocument);
};
export const FishFryOrderCancelDocument = /*#__PURE__*/ gql`
    mutation FishFryOrderCancel($id: ID!) {
  fishFryOrderCancel(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useFishFryOrderCancelMutation() {
  return Urql.useMutation<FishFryOrderCancelMutation, FishFryOrderCancelMutationVariables>(FishFryOrderCancelDocument);
};
export const FishFryOrderRefundDocument = /*#__PURE__*/ gql`
    mutation FishFryOrderRefund($id: ID!, $cents: Cents!) {
  fishFryOrderRefund(id: $id, cents: $cents) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useFishFryOrderRefundMutation() {
  return Urql.useMutation<FishFryOrderRefundMutation, FishFryOrderRefundMutationVariables>(FishFryOrderRefundDocument);
};
export const FishFryCounterOpenDocument = /*#__PURE__*/ gql`
    mutation FishFryCounterOpen($id: ID!) {
  fishFryCounterOpen(id: $id) {
    path
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useFishFryCounterOpenMutation() {
  return Urql.useMutation<FishFryCounterOpenMutation, FishFryCounterOpenMutationVariables>(FishFryCounterOpenDocument);
};
export const FishFryCounterCloseDocument = /*#__PURE__*/ gql`
    mutation FishFryCounterClose($id: ID!) {
  fishFryCounterClose(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useFishFryCounterCloseMutation() {
  return Urql.useMutation<FishFryCounterCloseMutation, FishFryCounterCloseMutationVariables>(FishFryCounterCloseDocument);
};