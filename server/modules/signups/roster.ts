import type { Occurrence } from '#modules/scheduling';
import type { Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import type { PersonHandler } from '#platform/person-handler.ts';
import type { Translation } from '#platform/text/translation.ts';
import { rosterIdOf, Signup } from './entities/signup.ts';

/** What every kind of sign-up can be told. */
export type News = 'confirmed' | 'waitlisted' | 'promoted' | 'reminder' | 'cancelled';

/** One list of people, such as a date's RSVPs, a term's students or a shift's volunteers, with its ministry's policy. */
export interface Roster<Row extends Signup = Signup> {
  kind: SignupKind<Row>;
  /** Of its date or term. */
  id: string;
  title: Translation;
  adminPath: string;
  /** In people. Null is no limit. */
  capacity: number | null;
  /** The date that its people come to next. Null when none is left. */
  date: Occurrence | null;
  /** False once it is too late to take anyone off the waitlist. */
  isFilling: boolean;
  tooFewPlaces(left: number): Error;
  notify(signup: Row, news: News): Promise<void>;
  /** Replaces confirming a party whose turn has come. */
  offer?(signup: Row): Promise<void>;
  /** Runs when a party is given its places, before its holder is told. */
  seated?(signup: Row): Promise<void>;
  /** Runs when a sign-up is cancelled, before its holder is told. */
  release?(signup: Row): Promise<void>;
}

export interface SignupKind<Row extends Signup = Signup> extends Pick<PersonHandler, 'export' | 'timeline'> {
  entity: new () => Row;
  rosterKey: 'dateId' | 'termId';
  inboxKind: 'event' | 'class' | 'volunteer';
  /** Takes `lockPeople` and then the lock under which places are counted, and reads the roster as it then stands. */
  lock(tx: Context, rosterId: string): Promise<Roster<Row>>;
  /** Given where a person has one place at most: what the place that survives a merge takes from the other. */
  merged?(kept: Row, extra: Row): Partial<Row>;
  /** Given where a row outlives its person, as a nameless headcount: the ministry's own columns to clear. */
  erased?: Partial<Row>;
}

declare module '#platform/module.ts' {
  interface Module {
    signupKind?: SignupKind;
  }
}

export interface Locked<Row extends Signup = Signup> {
  roster: Roster<Row>;
  signup: Row;
}

export const signupKinds = ({ modules }: Context): SignupKind[] => modules.flatMap((each) => each.signupKind ?? []);

/** The sign-up is read again once its roster is locked, since it may have changed during the wait. */
export async function lockSignup<Row extends Signup>(
  tx: Context,
  kind: SignupKind<Row>,
  id: string,
): Promise<Locked<Row>> {
  const read = async (): Promise<Row> => found(await tx.db.findOneBy<Signup>(kind.entity, { id })) as Row;
  return { roster: await kind.lock(tx, rosterIdOf(await read())), signup: await read() };
}

export async function lockAnySignup(tx: Context, id: string): Promise<Locked> {
  const signup = await tx.db.findOneBy(Signup, { id });
  return lockSignup(tx, found(signupKinds(tx).find(({ entity }) => signup instanceof entity)), id);
}
