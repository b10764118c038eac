import type { Module } from '#platform/module.ts';
import { sweepNotices } from './actions/own-notices.ts';
import { NoticeChoice } from './entities/notice-choice.ts';
import { Notice } from './entities/notice.ts';
import { NoticeResolver } from './graphql/notices.ts';
import { noticeData } from './queries/own-notices.ts';

export { alertStaff, staffResponsibleFor } from './actions/alert-staff.ts';
export { notify, type Audience, type Notification } from './actions/notify.ts';

export const notices: Module = {
  entities: [Notice, NoticeChoice],
  resolvers: [NoticeResolver],
  jobs: [sweepNotices],
  accountData: noticeData,
};
