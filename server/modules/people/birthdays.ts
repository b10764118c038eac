import { Temporal } from 'temporal-polyfill';

const LEAP_DAY = '02-29';

/** The next one, which may be today's. February 29 is kept on the 28th in a year without one. */
export function nextBirthday(birthDate: string, today: string): string {
  const [monthDay, year] = [Temporal.PlainMonthDay.from(birthDate.slice(-5)), Number(today.slice(0, 4))];
  const thisYear = monthDay.toPlainDate({ year }).toString();
  return thisYear >= today ? thisYear : monthDay.toPlainDate({ year: year + 1 }).toString();
}

/** The birthdays, as MM-DD, that are kept today or in the six days after it. */
export function birthdaysThisWeek(today: string): string[] {
  const week = Array.from({ length: 7 }, (_, days) => Temporal.PlainDate.from(today).add({ days }).toString());
  return [...week.map((day) => day.slice(5)), ...(week.includes(nextBirthday(LEAP_DAY, today)) ? [LEAP_DAY] : [])];
}
