import { Extensions } from 'type-graphql';

/** In points. A point is the work of one plain value in an answer. */
export const COSTS = {
  /** Date arithmetic in the church's time zone. */
  calculation: 10,
  /** A trip to the database that is not shared with other rows. */
  statement: 50,
  /** Drawing a QR code, or finding the Bible references in a text. */
  rendering: 200,
  /** Sending a file that is already made. A field that costs this much or more pays far less for its text. */
  file: 5000,
  /** Writing a calendar, a podcast or a sitemap. */
  feed: 5000,
  /** Making a PDF, or reading through a spreadsheet. */
  report: 10_000,
  /** A full export. One request can hold two at most. */
  export: 20_000,
};

type Decorator = ReturnType<typeof Extensions>;

/** What a field costs each time it is resolved. On a class, it is for each field of that type. */
export const Costs = (cost: number): Decorator => Extensions({ cost });

/** How many rows to price a list at, when no `first` or `limit` argument says. */
export const Rows = (rows: number): Decorator => Extensions({ rows });
