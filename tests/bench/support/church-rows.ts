/** A church of the usual size. Every count is multiplied by the scale, over the same five years. */
const USUAL = { people: 2000, households: 800, donors: 200, accounts: 600, gifts: 50_000, photos: 5000 };

const FIRST = 'José Rosa Luis Grace Íñigo Ann María Eli Noah Hương Ruth Pablo Sara Tom Inés Omar Joy'.split(' ');
const STEMS = 'Muñoz Kim Peña Smith García Lee Ruiz Baker Ortiz Nguyen Vega Hall Soto Reed Cruz Park Díaz'.split(' ');
const LAST = STEMS.flatMap((first) => STEMS.map((second) => (first === second ? first : `${first} ${second}`)));

const pick = (words, n) => `(ARRAY['${words.join("','")}'])[1 + (${n}) % ${words.length}]`;
/** Ids follow from a row's number, so that every run builds the same church and rows can name each other. */
const idOf = (kind, n) => `overlay(overlay(md5('${kind}' || (${n})) PLACING '4' FROM 13) PLACING '8' FROM 17)::uuid`;
const both = (en, es) => `jsonb_build_object('en', ${en}, 'es', ${es})`;
const BLANK = both("''", "''");
const series = (count) => `FROM generate_series(1, ${count}) n`;
const ago = (count) => `(now() - interval '1825 days' * (1 - n::float8 / ${count}))`;
const firstName = pick(FIRST, 'n');

function peopleRows({ people, households, accounts }) {
  const lastName = pick(LAST, `1 + (n - 1) % ${households}`);
  const home = idOf('household', `1 + (n - 1) % ${households}`);
  return `
  INSERT INTO household (id, name, street, city, region, postal_code)
    SELECT ${idOf('household', 'n')}, ${lastName}, n || ' Olive Ave', 'Fresno', 'CA', '93701' ${series(households)};
  INSERT INTO person (id, created_at, first_name, last_name, email, phone, status, language, birth_date, is_child, household_id, tags)
    SELECT ${idOf('person', 'n')}, ${ago(people)}, ${firstName}, ${lastName},
      CASE WHEN n % 2 = 0 THEN 'p' || n || '@example.org' END, '+1559' || 2000000 + n,
      ${pick(['member', 'member', 'regular', 'visitor', 'inactive'], 'n')}, ${pick(['en', 'es', 'es'], 'n')},
      (date '1940-01-01' + n * 37 % 29000)::text, n > 2 * ${households}, ${home},
      CASE WHEN n % 10 = 0 THEN ARRAY[${pick(['Choir', 'Usher', 'Youth'], 'n')}] ELSE '{}' END ${series(people)};
  INSERT INTO account (id, created_at, email, full_name, language, person_id, roles, approval, last_sign_in_at)
    SELECT ${idOf('account', 'n')}, ${ago(accounts)}, 'p' || n || '@example.org', ${firstName} || ' ' || ${lastName}, 'en',
      ${idOf('person', 'n')}, CASE WHEN n = 1 THEN '{admin}' ELSE '{}' END::text[], 'approved', ${ago(accounts)} ${series(accounts)};
  INSERT INTO session (id, account_id, refreshed_at, expires_at, user_agent)
    SELECT ${idOf('session', 'n')}, ${idOf('account', 'n')}, now(), now() + interval '90 days', '' ${series(accounts)};
  INSERT INTO admin_session (session_id, opened_at, expires_at)
    VALUES (${idOf('session', 1)}, now(), now() + interval '90 days');`;
}

/** One gift in twenty has no donor, one in ten is split, and one in five hundred came back unpaid. */
function givingRows({ gifts, donors }) {
  const batches = gifts / 200;
  const fund = (position) => `(SELECT array_agg(id ORDER BY position) FROM fund)[${position}]`;
  const cents = '500 + n * 13 % 20000';
  return `
  INSERT INTO gift_batch (id, name, status, received_on, deposited_on, closed_at)
    SELECT ${idOf('batch', 'n')}, 'Offering ' || n, 'closed', ${ago(batches)}, ${ago(batches)}, ${ago(batches)} ${series(batches)};
  INSERT INTO gift (id, key, source, person_id, given_on, method, reference, batch_id)
    SELECT ${idOf('gift', 'n')}, 'bench:' || n, 'batch', CASE WHEN n % 20 > 0 THEN ${idOf('person', `1 + (n - n / 20) % ${donors}`)} END,
      ${ago(gifts)} - interval '1 day', ${pick(['check', 'cash', 'zelle'], 'n')}, 1000 + n % 9000, ${idOf('batch', '(n + 199) / 200')} ${series(gifts)};
  INSERT INTO ledger_line (id, gift_id, fund_id, cents)
    SELECT ${idOf('line', "n || '.' || part")}, ${idOf('gift', 'n')}, ${fund('CASE part WHEN 1 THEN 1 ELSE 2 + n % 3 END')}, ${cents}
    ${series(gifts)}, generate_series(1, CASE WHEN n % 10 = 0 THEN 2 ELSE 1 END) part;
  INSERT INTO gift_correction (id, key, gift_id, cause)
    SELECT ${idOf('correction', 'n')}, 'bench:' || n, ${idOf('gift', 'n')}, 'returned' FROM generate_series(3, ${gifts}, 500) n;
  INSERT INTO ledger_line (gift_id, fund_id, correction_id, cents)
    SELECT ${idOf('gift', 'n')}, ${fund(1)}, ${idOf('correction', 'n')}, -(${cents}) FROM generate_series(3, ${gifts}, 500) n;`;
}

function photoRows({ photos }) {
  return `
  INSERT INTO image (id, width, height, widths, color)
    SELECT ${idOf('image', 'n')}, 1600, 1067, '{400,800,1200,1600}', '#8a7560' ${series(photos)};
  INSERT INTO photo (id, created_at, publish_at, image_id, title, description, category, event_date)
    SELECT ${idOf('photo', 'n')}, ${ago(photos)}, ${ago(photos)}, ${idOf('image', 'n')}, ${both("'Picnic ' || n", "'Convivio ' || n")},
      ${both("'Lunch under the oaks after the service.'", "'Comida bajo los robles después del culto.'")},
      ${pick(['worship', 'fellowship', 'outreach', 'youth'], 'n')}, ${ago(photos)} ${series(photos)};`;
}

/** A tenth of the events are still to come. One in ten meets weekly for half a year, and every other takes RSVPs. */
function eventRows({ people }) {
  const events = people / 10;
  const day = `((now() + interval '200 days')::date - 2000 * (${events} - n) / ${events})`;
  const weeks = 'CASE WHEN n % 10 = 5 THEN 25 ELSE 0 END';
  const words = both("'An evening for **the whole family**. Bring a dish.'", "'Una tarde para **toda la familia**.'");
  return `
  DELETE FROM event WHERE is_sample;
  INSERT INTO event (id, publish_at, slug, title, description, place, category, image_id, takes_rsvps, capacity)
    SELECT ${idOf('event', 'n')}, now(), 'supper-' || n, ${both("'Supper ' || n", "'Cena ' || n")}, ${words}, ${both("'The hall'", "'El salón'")},
      ${pick(['worship', 'study', 'fellowship'], 'n')}, ${idOf('image', 'n')}, n % 2 = 0, CASE WHEN n % 2 = 0 THEN 120 END ${series(events)};
  INSERT INTO series (type, id, event_id, day, end_day, start_time, end_time, place, repeat, until, planned_through)
    SELECT 'event', ${idOf('schedule', 'n')}, ${idOf('event', 'n')}, ${day}, ${day}, '18:00', '20:00', ${BLANK},
      CASE WHEN n % 10 = 5 THEN 'weekly' ELSE 'once' END, ${day} + 7 * ${weeks}, current_date + 730 ${series(events)};
  INSERT INTO occurrence (type, id, event_id, series_id, day, end_day, rule_day, start_time, end_time, place, note)
    SELECT 'event', ${idOf('date', "n || '.' || week")}, ${idOf('event', 'n')}, ${idOf('schedule', 'n')}, day, day, day, '18:00', '20:00', ${BLANK}, ${BLANK}
    ${series(events)}, generate_series(0, ${weeks}) week, LATERAL (SELECT ${day} + 7 * week AS day) each;
  INSERT INTO signup (type, date_id, status, party_size, answers, source, person_id, name, language)
    SELECT 'rsvp', ${idOf('date', "n || '.0'")}, 'confirmed', 1 + seat % 3, '[]', 'office', ${idOf('person', `1 + (n * 30 + seat) % ${people}`)},
      ${pick(FIRST, 'seat')}, 'en'
    FROM generate_series(2, ${events}, 2) n, generate_series(1, 30) seat;
  INSERT INTO attendance (date_id, signup_id, created_at)
    SELECT date_id, signup.id, day FROM signup JOIN occurrence ON occurrence.id = date_id WHERE day < current_date;`;
}

/** The newest twentieth of the inbox and of the prayers still waits for someone. */
function officeRows({ people, accounts }) {
  const [items, prayers, entries] = [people, people, people * 10];
  const isNew = (count) => `n > ${count * 0.95}`;
  return `
  INSERT INTO inbox_item (id, created_at, kind, person_id, first_name, last_name, language, message, status, is_unread, last_heard_at)
    SELECT ${idOf('item', 'n')}, ${ago(items)}, ${pick(['visit', 'join', 'volunteer', 'text'], 'n')}, ${idOf('person', 'n')}, ${firstName},
      ${pick(LAST, 'n')}, 'en', 'We would like to come on Sunday.', CASE WHEN ${isNew(items)} THEN 'new' ELSE 'done' END, ${isNew(items)}, ${ago(items)} ${series(items)};
  INSERT INTO inbox_entry (item_id, kind, body, author_name)
    SELECT ${idOf('item', 'n')}, 'note', 'Called, and left a message.', 'Office' ${series(items)};
  INSERT INTO prayer (id, asked_on, author_id, body, language, audience, is_anonymous, is_urgent, review, needs_review)
    SELECT ${idOf('prayer', 'n')}, ${ago(prayers)}, ${idOf('account', `1 + n % ${accounts}`)}, 'For my mother, who is in hospital.', 'en',
      ${pick(['everyone', 'members', 'pastors'], 'n')}, n % 7 = 0, false, CASE WHEN ${isNew(prayers)} THEN 'waiting' ELSE 'approved' END, ${isNew(prayers)} ${series(prayers)};
  INSERT INTO intercession (prayer_id, account_id)
    SELECT ${idOf('prayer', 'n')}, ${idOf('account', `1 + (n + friend) % ${accounts}`)} ${series(prayers)}, generate_series(1, 3) friend;
  INSERT INTO audit_entry (created_at, action, actor_kind, actor_name, account_id, subject, details, ip)
    SELECT ${ago(entries)}, ${pick(['personUpdate', 'photoUpdate', 'giftBatchClose'], 'n')}, 'admin', 'Office', ${idOf('account', 1)},
      ${firstName}, '{}', '192.0.2.1' ${series(entries)};`;
}

/** What only lists read. A third of the people are in groups of 20, and come to half of a year's weekly meetings. */
export function involvementRows(scale) {
  const { people } = countsAt(scale);
  const groups = Math.floor(people / 60);
  const day = 'current_date - 7 * week';
  return `
  INSERT INTO custom_field (id, name, type, audience) VALUES (${idOf('field', 1)}, ${both("'Trade'", "'Oficio'")}, 'text', 'office');
  UPDATE person SET gender = ${pick(['female', 'male'], 'n / 3')},
      milestones = CASE WHEN n % 3 = 0 THEN jsonb_build_array(jsonb_build_object('kind', 'baptism', 'date', current_date - n % 9000)) ELSE '[]' END,
      custom_values = CASE WHEN n % 2 = 0 THEN jsonb_build_object(${idOf('field', 1)}, ${pick(['Carpintería', 'Nurse', 'Teacher'], 'n')}) ELSE '{}' END
    ${series(people)} WHERE id = ${idOf('person', 'n')};
  INSERT INTO study_group (id, name, description, topic, language, admission, weekday, time, place)
    SELECT ${idOf('group', 'n')}, ${both("'Group ' || n", "'Grupo ' || n")}, ${BLANK}, 'bible', 'both', 'open', 3, '19:00', ${BLANK} ${series(groups)};
  INSERT INTO group_membership (group_id, person_id, standing, is_leader)
    SELECT ${idOf('group', 'n')}, ${idOf('person', `n + seat * ${groups}`)}, 'current', seat = 0 ${series(groups)}, generate_series(0, 19) seat;
  INSERT INTO occurrence (type, id, group_id, day, end_day, rule_day, start_time)
    SELECT 'meeting', ${idOf('meeting', "n || '.' || week")}, ${idOf('group', 'n')}, ${day}, ${day}, ${day}, '19:00'
    ${series(groups)}, generate_series(1, 52) week;
  INSERT INTO attendance (date_id, person_id)
    SELECT ${idOf('meeting', "n || '.' || week")}, ${idOf('person', `n + seat * ${groups}`)}
    FROM generate_series(52, 1, -1) week, generate_series(1, ${groups}) n, generate_series(0, 19) seat WHERE (seat + week) % 2 = 0;
  INSERT INTO occurrence (type, id, opportunity_id, places, day, end_day, rule_day, start_time, end_time)
    SELECT 'shift', ${idOf('shift', 'week')}, (SELECT id FROM volunteer_opportunity LIMIT 1), ${people / 100}, ${day}, ${day}, ${day}, '09:00', '11:00'
    FROM generate_series(1, 260) week;
  INSERT INTO signup (type, date_id, status, source, person_id, name, language)
    SELECT 'volunteer', ${idOf('shift', 'week')}, 'confirmed', 'office', ${idOf('person', `1 + (n + week * 31) % ${people / 10}`)}, '', 'en'
    FROM generate_series(1, 260) week, generate_series(1, ${people / 100}) n;`;
}

export const countsAt = (scale) =>
  Object.fromEntries(Object.entries(USUAL).map(([name, count]) => [name, count * scale]));

export function churchRows(scale) {
  return [peopleRows, givingRows, photoRows, eventRows, officeRows].map((rows) => rows(countsAt(scale))).join('\n');
}
