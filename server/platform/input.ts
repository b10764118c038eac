import { z } from 'zod';
import { readPhone } from '#platform/text/phone.ts';
import { commonErrors as errors, UserError, type Problem } from './errors.ts';

/** Cleans one value, or throws the UserError that says what is wrong with it. */
export type Validator<Given, Value> = (given: Given) => Value;
export type OptionalString = string | null | undefined;

type Validators<Input> = { [Name in keyof Input]?: Validator<Input[Name], unknown> };
type Values<Shape> = { [Name in keyof Shape]: Shape[Name] extends Validator<never, infer Value> ? Value : never };

/** The input that these validators read, with every field optional. */
export type InputOf<Shape> = {
  [Name in keyof Shape]?: Shape[Name] extends Validator<infer Given, unknown> ? Given : never;
};

const FORMATS = { email: z.email(), link: z.httpUrl(), id: z.guid(), day: z.iso.date() };

/** Each problem rides on an issue, so that it keeps its code and both languages. */
function schemaOf<Given, Value>(read: Validator<Given, Value>): z.ZodType<Value> {
  return z.transform((given, { issues }) => {
    try {
      return read(given as Given);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      for (const params of error.problems)
        issues.push({ code: 'custom', input: given, params, path: params.field ? [params.field] : [] });
      return z.NEVER;
    }
  });
}

function parse<Value>(schema: z.ZodType<Value>, input: unknown): Value {
  // A schema is built for each call, so compiling it would cost more than it saves.
  const { data, error } = schema.safeParse(input, { jitless: true });
  if (!error) return data;
  const issues = error.issues as z.core.$ZodIssueCustom[];
  throw new UserError(issues.map(({ params, path }) => ({ ...(params as Problem), field: path.join('.') })));
}

/** Reads every field and reports all their problems together. */
export function readFields<Input, Shape extends Validators<Input>>(input: Input, validators: Shape): Values<Shape> {
  const fields = Object.entries(validators as Record<string, Validator<unknown, unknown>>);
  const schema = z.object(Object.fromEntries(fields.map(([name, read]) => [name, schemaOf(read)])));
  const given = Object.fromEntries(fields.map(([name]) => [name, input[name as keyof Input]]));
  return parse(schema, given) as Values<Shape>;
}

/** For updates: an omitted field is left out, so it stays unchanged. */
export function readChanges<Input, Shape extends Validators<Input>>(
  input: Input,
  validators: Shape,
): Partial<Values<Shape>> {
  const given = Object.entries(validators).filter(([name]) => input[name as keyof Input] !== undefined);
  return readFields(input, Object.fromEntries(given) as Shape);
}

export function listOf<Given, Value>(
  read: Validator<Given, Value>,
  limit: number,
): Validator<readonly Given[] | null | undefined, Value[]> {
  return (given) => {
    if (given && given.length > limit) throw errors.TOO_MANY(undefined, { limit });
    return parse(z.array(schemaOf(read)), given ?? []);
  };
}

export function required<Value>(given: Value | null | undefined): Value {
  if (given === null || given === undefined) throw errors.REQUIRED();
  return given;
}

/** Blank becomes null. */
export function optional<Value>(read: Validator<OptionalString, Value>): Validator<OptionalString, Value | null> {
  return (given) => (given?.trim() ? read(given) : null);
}

/** Text that keeps its line breaks. */
export function paragraphs(limit: number): Validator<OptionalString, string> {
  return (given) => {
    const text = (given ?? '')
      .replace(/\r\n?/g, '\n')
      .replace(/(?![\n\t])[\p{Cc}\p{Cs}]/gu, '')
      .normalize('NFC')
      .trim();
    if (!text) throw errors.REQUIRED();
    if (text.length > limit) throw errors.TOO_LONG(undefined, { limit });
    return text;
  };
}

export function line(limit: number): Validator<OptionalString, string> {
  return (given) => paragraphs(limit)(given?.replace(/\s+/g, ' '));
}

export function wholeNumber(min: number, max: number): Validator<number | null | undefined, number> {
  return (given) => {
    const value = required(given);
    if (!Number.isInteger(value) || value < min || value > max) throw errors.OUT_OF_RANGE(undefined, { min, max });
    return value;
  };
}

export function emailAddress(given: OptionalString): string {
  const address = line(254)(given).toLowerCase();
  if (!FORMATS.email.safeParse(address).success) throw errors.INVALID_EMAIL();
  return address;
}

/** E.164. A number without a country code is a United States number. */
export function phoneNumber(given: OptionalString): string {
  const phone = readPhone(line(40)(given));
  if (!phone) throw errors.INVALID_PHONE();
  return phone;
}

export function webLink(given: OptionalString): string {
  const text = line(2000)(given);
  const link = /^[a-z][a-z\d+.-]*:/i.test(text) ? text : `https://${text}`;
  if (!FORMATS.link.safeParse(link).success) throw errors.INVALID_LINK();
  return new URL(link).href;
}

/** For a look-up where a mistyped id should find nothing, instead of failing. */
export function isId(given: unknown): given is string {
  return FORMATS.id.safeParse(given).success;
}

/** A calendar day, as YYYY-MM-DD. */
export function day(given: OptionalString): string {
  const text = line(40)(given);
  if (!FORMATS.day.safeParse(text).success || text < '1000') throw errors.INVALID_DAY();
  return text;
}

/** A wall-clock time, as 24-hour HH:MM. Accepts "19:00", "7 PM" and "7:00 p. m.". */
export function clockTime(given: OptionalString): string {
  const text = line(40)(given).toLowerCase().replace(/[\s.]/g, '');
  const [, hours, minutes, half] = /^(\d{1,2})(?::?([0-5]\d))?(?::00)?(?:([ap])m?)?$/.exec(text) ?? [];
  const hour = Number(hours);
  const isReal = half ? hour >= 1 && hour <= 12 : hour <= 23 && minutes !== undefined;
  if (!isReal) throw errors.INVALID_TIME();
  const hour24 = half ? (hour % 12) + (half === 'p' ? 12 : 0) : hour;
  return `${String(hour24).padStart(2, '0')}:${minutes ?? '00'}`;
}
