import { enumOf } from '#platform/graphql/enum.ts';
import { ENTRY_KINDS } from '../entities/prayer-entry.ts';
import { AUDIENCES, REVIEWS } from '../entities/prayer.ts';
import { INBOX_VIEWS } from '../queries/inbox.ts';
import { WALL_VIEWS } from '../queries/wall.ts';

export const AudienceEnum = enumOf(
  'PrayerAudience',
  AUDIENCES,
  "Who sees a request: guests too, known members, one of the author's groups, or only the pastors.",
);
export const ReviewEnum = enumOf('PrayerReview', REVIEWS, 'Its audience sees a request only while it is `approved`.');
export const EntryKindEnum = enumOf(
  'PrayerEntryKind',
  ENTRY_KINDS,
  "The author's update, a member's encouragement, a pastor's reply to the author alone, or a note among pastors.",
);
export const WallViewEnum = enumOf('PrayerWallView', Object.keys(WALL_VIEWS), 'A part of the prayer wall.');
export const InboxViewEnum = enumOf(
  'PrayerInboxView',
  Object.keys(INBOX_VIEWS),
  'A part of the prayer inbox. `following`: assigned or given a due day, and not yet followed up.',
);
