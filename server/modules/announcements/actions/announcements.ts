import { churchDetails } from '#modules/church';
import { readContent } from '#modules/content';
import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { lockForEdit } from '#platform/database/editing.ts';
import { saveContent, type GivenPublishing } from '#platform/database/publishing.ts';
import { defineErrors } from '#platform/errors.ts';
import { day, line, optional, paragraphs } from '#platform/input.ts';
import { inLanguage, translation, type GivenTranslation } from '#platform/text/translation.ts';
import { dayAt } from '#platform/time/wall-clock.ts';
import { Announcement } from '../entities/announcement.ts';

const errors = defineErrors({
  ANNOUNCEMENT_NEVER_SHOWN: {
    en: 'The last day comes before it is published, so no one would see it.',
    es: 'El último día es anterior a su publicación, así que nadie lo vería.',
  },
});

interface AnnouncementInput {
  title?: GivenTranslation;
  body?: GivenTranslation;
  lastDay?: string | null;
  isPinned?: boolean | null;
  isForMembers?: boolean | null;
  publishing?: GivenPublishing | null;
}

function readAnnouncement(tx: Context, input: AnnouncementInput): Promise<Partial<Announcement>> {
  return readContent<Announcement, AnnouncementInput>(tx, input, {
    title: translation(line(120)),
    body: translation(paragraphs(2000)),
    lastDay: optional(day),
    isPinned: Boolean,
    isForMembers: Boolean,
  });
}

/** Runs on the saved row, since an edit may bring only one of the dates. Throwing rolls the change back. */
async function checkAndAudit(tx: Context, announcement: Announcement): Promise<Announcement> {
  const { publishAt, lastDay, title } = announcement;
  const { timeZone } = await churchDetails(tx);
  if (publishAt && lastDay && lastDay < dayAt(publishAt, timeZone)) throw errors.ANNOUNCEMENT_NEVER_SHOWN('lastDay');
  await audit(tx, inLanguage(title, 'en'));
  return announcement;
}

export function addAnnouncement(ctx: Context, input: AnnouncementInput): Promise<Announcement> {
  return inTransaction(ctx, async (tx) => {
    const details = await readAnnouncement(tx, { ...input, title: input.title ?? null, body: input.body ?? null });
    return checkAndAudit(tx, await tx.db.save(Announcement, { publishAt: tx.now, ...details }));
  });
}

export function updateAnnouncement(
  ctx: Context,
  id: string,
  input: AnnouncementInput,
  version?: number | null,
): Promise<Announcement> {
  return inTransaction(ctx, async (tx) => {
    const { after } = await saveContent(tx, Announcement, { id, version, changes: await readAnnouncement(tx, input) });
    return checkAndAudit(tx, after);
  });
}

export function deleteAnnouncement(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const { title } = await lockForEdit(tx, Announcement, { id });
    await tx.db.delete(Announcement, { id });
    await audit(tx, inLanguage(title, 'en'));
  });
}
