import type { Module } from '#platform/module.ts';
import { sweepMutes } from './actions/decisions.ts';
import { Mute } from './entities/mute.ts';
import { Report } from './entities/report.ts';
import { MuteFields, ReportFields } from './graphql/types.ts';

export { decide, liftMute, muteAuthor, requireUnmuted, type Decision } from './actions/decisions.ts';
export { eraseSettledQuotes, fileReport, settleReports, type ReportInput } from './actions/reports.ts';
export { Report } from './entities/report.ts';
export { defineForum, mutesInForce } from './forum.ts';
export { moderatedFields, MuteFacts, ReportArgs, ReportIdsArg } from './graphql/types.ts';
export { hasOtherModerator, isOwnCase, moderatorId, requireImpartial } from './impartiality.ts';
export { awaitsCaller, reportsForCaller, reportsMadeBy } from './queries/reports.ts';

export const moderation: Module = {
  entities: [Report, Mute],
  resolvers: [ReportFields, MuteFields],
  jobs: [sweepMutes],
};
