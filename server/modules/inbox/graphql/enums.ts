import { enumOf } from '#platform/graphql/enum.ts';
import { ENTRY_KINDS } from '../entities/inbox-entry.ts';
import { FOLLOW_UP_KINDS, ITEM_KINDS, ITEM_STATUSES, JOIN_PATHS, MEETING_WAYS } from '../entities/inbox-item.ts';
import { ITEM_ORDERS, VIEWS } from '../queries/items.ts';
import { INBOXES } from '../visibility.ts';

export const ItemKindEnum = enumOf(
  'InboxKind',
  ITEM_KINDS,
  'What an item is. `textHome`: someone texted the keyword. `text`: any other text. `firstVisit`: a step after one.',
);
export const FollowUpKindEnum = enumOf('FollowUpKind', FOLLOW_UP_KINDS, 'What staff can start for a person.');
export const InboxEnum = enumOf('Inbox', [...Object.keys(INBOXES), 'prayers'], 'Where a follow-up is kept.');
export const ItemStatusEnum = enumOf('InboxStatus', ITEM_STATUSES, 'How far the follow-up has come.');
export const EntryKindEnum = enumOf(
  'InboxEntryKind',
  ENTRY_KINDS,
  'A text from the person, a message from staff, a confirmation of a form, or a note that only staff see.',
);
export const JoinPathEnum = enumOf(
  'JoinPath',
  JOIN_PATHS,
  'Joining by baptism, by profession of faith, by transfer from another church, or undecided.',
);
export const MeetingWayEnum = enumOf('MeetingWay', MEETING_WAYS, 'Where someone would like to meet a pastor.');
export const ViewEnum = enumOf(
  'InboxView',
  Object.keys(VIEWS),
  'A part of an inbox. `all` leaves out spam. `unassigned` includes those whose assignee can no longer see them.',
);
export const ItemSortEnum = enumOf(
  'InboxSort',
  Object.keys(ITEM_ORDERS),
  'Most recently heard from first, or earliest due date first.',
);
