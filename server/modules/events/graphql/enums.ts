import { REPEATS } from '#modules/scheduling';
import { enumOf } from '#platform/graphql/enum.ts';
import { EVENT_CATEGORIES, EVENT_KINDS, PAYMENT_CHOICES } from '../entities/event.ts';

export const EventKindEnum = enumOf(
  'EventKind',
  EVENT_KINDS,
  'Which sign-up an event has. Only `ordinary` takes RSVPs.',
);

export const EventCategoryEnum = enumOf('EventCategory', EVENT_CATEGORIES, 'The part of church life an event is in.');

export const RepeatEnum = enumOf(
  'EventRepeat',
  REPEATS,
  "How an event repeats, always on its first date's weekday. `monthly` is as in “first Friday”.",
);

export const PaymentChoiceEnum = enumOf('EventPaymentChoice', PAYMENT_CHOICES, "Where an event's price may be paid.");
