import type { Router } from 'express';
import { churchDetails, oneLineAddress } from '#modules/church';
import { calendarAttachment, calendarText } from '#modules/scheduling';
import type { Keyring } from '#platform/access/keyring.ts';
import { isSameSecret } from '#platform/access/secrets.ts';
import type { Context } from '#platform/context.ts';
import { contextOf } from '#platform/http/responses.ts';
import type { Attachment } from '#platform/providers/mailer.ts';
import { linkTo, type Bilingual, type Language } from '#platform/text/locale.ts';
import { inLanguage } from '#platform/text/translation.ts';
import { InboxItem } from './entities/inbox-item.ts';

export type Scheduled = InboxItem & { startsAt: Date; minutes: number };

const MEETING: Bilingual = { en: 'Meeting with a pastor', es: 'Cita con un pastor' };
const FILE_NAMES = { visit: { en: 'visit', es: 'visita' }, meeting: { en: 'meeting', es: 'cita' } };

export function isScheduled(item: InboxItem): item is Scheduled {
  return Boolean(item.startsAt && item.minutes);
}

/** It names nobody and repeats nothing from the form, since calendars are often shared. */
export async function calendarFile(ctx: Context, item: Scheduled, language: Language): Promise<Attachment> {
  const church = await churchDetails(ctx);
  const entry = {
    id: item.id,
    sequence: item.calendarSequence,
    start: item.startsAt,
    end: new Date(item.startsAt.getTime() + item.minutes * 60_000),
    summary: `${inLanguage(item.subject ?? MEETING, language)} · ${church.name}`,
    location: item.place ?? oneLineAddress(church),
    isCancelled: item.isCancelled,
  };
  const name = FILE_NAMES[item.kind === 'meeting' ? 'meeting' : 'visit'][language];
  return calendarAttachment(name, calendarText([entry], church.timeZone, ctx.now));
}

/** Short, because the link travels by text. Hexadecimal, because phones cut a link at trailing punctuation. */
function signature(keyring: Keyring, id: string): string {
  return Buffer.from(keyring.sign('inbox-calendar', id), 'base64url').toString('hex', 0, 10);
}

/** Always gives the entry as it now stands. */
export function calendarUrl(ctx: Context, { id }: Scheduled, language: Language): string {
  return linkTo(ctx.config.publicUrl, `/calendar/${id}/${signature(ctx.keyring, id)}.ics`, language);
}

export function calendarRoutes(router: Router): void {
  router.get('/calendar/:id/:signature.ics', async (request, response, next) => {
    const ctx = contextOf(response);
    const { id } = request.params;
    const isGenuine = ctx.keyring
      .forSentLinks(ctx.now)
      .some((keyring) => isSameSecret(request.params.signature, signature(keyring, id)));
    const item = isGenuine ? await ctx.db.findOneBy(InboxItem, { id }) : null;
    if (!item || !isScheduled(item)) return next();
    const { filename, contentType, content } = await calendarFile(ctx, item, ctx.language);
    response.attachment(filename).set({ 'Content-Type': contentType, 'Cache-Control': 'no-store' }).send(content);
  });
}
