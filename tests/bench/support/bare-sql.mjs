// The baseline for members: node:http and pg, with prepared statements and joins written for these two answers alone.
// It looks the session up as the site must, but checks no signature and reads no GraphQL.
import { createServer } from 'node:http';
import pg from 'pg';

pg.types.setTypeParser(pg.types.builtins.DATE, (day) => day);
const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL });
const rowsOf = async (name, text, values) => (await pool.query({ name, text, values })).rows;

const SESSION =
  'SELECT a.id FROM session s JOIN account a ON a.id = s.account_id WHERE s.id = $1 AND NOT a.is_disabled';
const IMAGE = 'image_id, width, height, widths, color';
const GALLERY = `SELECT photo.id, title->>'en' AS title, description->>'en' AS description, event_date, is_sample, ${IMAGE}
  FROM photo JOIN image ON image.id = image_id WHERE publish_at <= now() ORDER BY photo.created_at DESC, photo.id DESC LIMIT 8`;
const CLOCK = '(SELECT now() AT TIME ZONE time_zone FROM church)';
const STARTS = "date.day + coalesce(date.start_time, '00:00')::time";
const COMING = `FROM occurrence date JOIN event ON event.id = date.event_id
  WHERE series_id IS NOT NULL AND publish_at <= now() AND date.end_day >= ${CLOCK}::date
  AND date.end_day + coalesce(date.end_time, '24:00')::time > ${CLOCK}`;
const CATEGORIES = `SELECT DISTINCT category ${COMING}`;
const DATES = `SELECT page.*, repeat, schedule.day AS first_day, width, height, widths, color,
    capacity - (SELECT coalesce(sum(party_size), 0)::int FROM signup
      WHERE date_id = page.id AND status IN ('confirmed', 'held')) AS seats_left
  FROM (SELECT date.id, date.day, end_day, start_time, end_time, event.place->>'en' AS place, series_id, event_id, slug,
      date.cancelled_at IS NOT NULL AS is_cancelled, takes_rsvps AND ${STARTS} > ${CLOCK} AS is_open, capacity, image_id,
      title->>'en' AS title, description->>'en' AS description, category, price_cents, (${STARTS})::text AS starts
    ${COMING} ORDER BY ${STARTS}, date.id LIMIT 13) page
  JOIN series schedule ON schedule.id = series_id LEFT JOIN image ON image.id = image_id ORDER BY starts, page.id`;

function picture({ image_id, width, height, widths, color }) {
  const path = (size) => `/media/images/${image_id}/${size}.webp`;
  return { url: path(width), srcSet: widths.map((size) => `${path(size)} ${size}w`).join(', '), width, height, color };
}

async function gallery() {
  const photos = (await rowsOf('gallery', GALLERY)).map((row) => ({
    id: row.id,
    title: row.title,
    description: row.description,
    eventDate: row.event_date,
    isSample: row.is_sample,
    image: picture(row),
  }));
  return { gallery: photos };
}

const listedDate = (row) => ({
  id: row.id,
  day: row.day,
  endDay: row.end_day,
  startTime: row.start_time,
  endTime: row.end_time,
  place: row.place,
  isCancelled: row.is_cancelled,
  isRsvpOpen: row.is_open,
  seatsLeft: row.seats_left,
  rule: { repeat: row.repeat, day: row.first_day },
  event: {
    id: row.event_id,
    slug: row.slug,
    title: row.title,
    summary: row.description.replaceAll('**', ''),
    category: row.category,
    priceCents: row.price_cents,
    image: picture(row),
  },
});

async function eventList() {
  const [used, rows] = await Promise.all([rowsOf('categories', CATEGORIES), rowsOf('dates', DATES)]);
  const page = rows.slice(0, 12);
  const cursor = ({ starts, id }) => Buffer.from(JSON.stringify([starts, id])).toString('base64url');
  const [startCursor, endCursor] = [cursor(page[0]), cursor(page.at(-1))];
  return {
    eventCategories: ['worship', 'study', 'fellowship'].filter((name) => used.some((row) => row.category === name)),
    eventDates: {
      nodes: page.map(listedDate),
      pageInfo: { hasNextPage: rows.length > 12, hasPreviousPage: false, startCursor, endCursor },
    },
  };
}

const answer = { gallery, eventList }[process.env.ANSWER];

createServer(async ({ headers: { authorization } }, response) => {
  if (!authorization) return response.end();
  const { sid } = JSON.parse(Buffer.from(authorization.split('.')[1], 'base64url'));
  if ((await rowsOf('session', SESSION, [sid])).length === 0) return response.writeHead(401).end();
  response.setHeader('content-type', 'application/json').end(JSON.stringify({ data: await answer() }));
}).listen(process.env.PORT, '127.0.0.1');
