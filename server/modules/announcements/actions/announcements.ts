import { churchDetails } from '#modules/church';
import { contentActions } from '#modules/content';
import { defineErrors } from '#platform/errors.ts';
import { day, line, optional, paragraphs } from '#platform/input.ts';
import { translation } from '#platform/text/translation.ts';
import { dayAt } from '#platform/time/wall-clock.ts';
import { Announcement } from '../entities/announcement.ts';

const errors = defineErrors({
  ANNOUNCEMENT_NEVER_SHOWN: {
    en: 'The last day comes before it is published, so no one would see it.',
    es: 'El último día es anterior a su publicación, así que nadie lo vería.',
  },
});

export const announcementActions = contentActions(Announcement, {
  validators: () => ({
    title: translation(line(120)),
    body: translation(paragraphs(2000)),
    lastDay: optional(day),
    isPinned: Boolean,
    isForMembers: Boolean,
  }),
  async afterSave(tx, { publishAt, lastDay }) {
    const { timeZone } = await churchDetails(tx);
    if (publishAt && lastDay && lastDay < dayAt(publishAt, timeZone)) throw errors.ANNOUNCEMENT_NEVER_SHOWN('lastDay');
  },
});
