import * as administrator from './roles/administrator.ts';
import { importPeople } from './roles/first-day.ts';
import * as leader from './roles/group-leader.ts';
import * as member from './roles/member.ts';
import * as pastor from './roles/pastor.ts';
import * as treasurer from './roles/treasurer.ts';
import { planAVisit } from './roles/visitor.ts';

/** A church's first days with the site. Each chapter uses what the earlier ones left. */
export const CHAPTERS = Object.entries({
  'the administrator imports 200 people, undoes it, and imports again with no duplicates': importPeople,
  'the administrator changes the Sunday time in one place': administrator.moveSundayWorship,
  'a visitor finds the time and the way, plans a visit with two children, and texts HOME': planAVisit,
  'the administrator assigns what came in': administrator.assignWhatCameIn,
  'the administrator posts a potluck with 60 seats and takes a phoned-in RSVP': administrator.postAPotluck,
  'the administrator cancels only next Wednesday’s study, and those signed up are told':
    administrator.cancelOneWednesday,
  'the administrator takes a cash order': administrator.takeACashOrder,
  'the administrator writes, tests and schedules the weekly email, and sees who is skipped':
    administrator.writeTheWeeklyEmail,
  'the administrator uploads 30 phone photos': administrator.uploadPhonePhotos,
  'the administrator removes a volunteer’s access and sees what they changed': administrator.removeAVolunteer,
  'the pastor goes live, and turns the stream into a sermon': pastor.goLive,
  'the pastor schedules Wednesday’s study guide': pastor.scheduleAGuide,
  'a member opens a texted link in her language and signs in with a code': member.arriveByText,
  'she hears the latest sermon in two taps': member.hearTheSermon,
  'she asks the pastors for prayer and for a meeting': member.askForPrayerAndAMeeting,
  'she RSVPs for herself and three grandchildren': member.bringTheGrandchildren,
  'she reads Psalm 23 in large type and marks it': member.readThePsalm,
  'she gives $20 a month': member.giveMonthly,
  'the pastor reads her request, can call her, and accepts the meeting': pastor.answerOfelia,
  'the administrator forms a group, and she asks to join': leader.formAGroup,
  'its leader approves her, takes attendance, posts the guide and moves a meeting to a home': leader.leadTheGroup,
  'the treasurer counts an offering, a second counter confirms, and the deposit sheet prints':
    treasurer.countAnOffering,
  'the treasurer reverses a check, attaches a guest’s gift and prints the board’s report': treasurer.correctTheLedger,
  'the treasurer sends last year’s statements': treasurer.sendStatements,
  'the next day the member cancels from the reminder': member.cancelFromTheReminder,
  'a week on she finds her bookmark, marks her prayer answered and stops her gift': member.comeBackNextWeek,
});
