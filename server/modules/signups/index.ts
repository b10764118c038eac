import type { Module } from '#platform/module.ts';
import { remindOfDate } from './actions/remind.ts';
import { Attendance } from './entities/attendance.ts';
import { Signup } from './entities/signup.ts';
import { SignupResolver } from './graphql/signups.ts';
import { listCriteria } from './list-criteria.ts';
import { personHandler } from './person-handler.ts';

export { markAttendance, replaceAttendance } from './actions/attendance.ts';
export { deliver, notifySignup, resendTo, STILL_WAITING, type SignupMessage } from './actions/notify.ts';
export {
  guestParticipant,
  memberParticipant,
  officeParticipant,
  type GivenParticipant,
} from './actions/participants.ts';
export {
  addAgain,
  addSignup,
  cancelSignup,
  confirmSignup,
  fillPlaces,
  insertSignup,
  saveSignup,
  statusFor,
} from './actions/places.ts';
export { remindSignups } from './actions/remind.ts';
export { placementOf, placesLeft, type WhenFull } from './capacity.ts';
export { Attendance } from './entities/attendance.ts';
export {
  ENDINGS,
  Signup,
  SOURCES,
  STATUSES,
  type Ending,
  type Participant,
  type Source,
  type Status,
} from './entities/signup.ts';
export { signupErrors } from './errors.ts';
export { JoinsWaitlistArg, PhonedInInput, WhenFullEnum } from './graphql/inputs.ts';
export { attendanceRows } from './list-criteria.ts';
export { attendanceByDay, attendedDates, loadAttendanceOf, loadHeadcount } from './queries/attendance.ts';
export {
  ACTIVE,
  activeSignups,
  freePlaces,
  loadPlacesLeft,
  loadSignups,
  loadTally,
  ownSignups,
  participantsOf,
  signupsOf,
  waitlistPlace,
  type Tally,
} from './queries/signups.ts';
export { totalTurnout, turnouts } from './queries/turnout.ts';
export { helpedParticipant, helpedSignups, recordSignupAct } from './relatives.ts';
export { lockSignup, type News, type Roster, type SignupKind } from './roster.ts';

export const signups: Module = {
  entities: [Signup, Attendance],
  resolvers: [SignupResolver],
  remind: remindOfDate,
  listCriteria,
  personHandlers: [personHandler],
};
