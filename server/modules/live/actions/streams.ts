import { churchDetails } from '#modules/church';
import { streamLink, videoAt } from '#modules/media';
import { addSermon, Sermon } from '#modules/sermons';
import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { edited, lockForEdit } from '#platform/database/editing.ts';
import {
  clockTime,
  day,
  line,
  optional,
  readChanges,
  readFields,
  required,
  type OptionalString,
} from '#platform/input.ts';
import type { SpokenLanguage } from '#platform/text/locale.ts';
import { translation, type GivenTranslation } from '#platform/text/translation.ts';
import { dayAt, instantOf } from '#platform/time/wall-clock.ts';
import { LiveStream } from '../entities/live-stream.ts';
import { liveErrors } from '../errors.ts';
import { liveNow } from '../queries/streams.ts';
import { phaseAt, startingAt } from '../timing.ts';
import { broadcastLive, broadcastStream } from './publish.ts';

interface StreamInput {
  title?: GivenTranslation;
  speaker?: OptionalString;
  spokenLanguage?: SpokenLanguage | null;
  videoUrl?: OptionalString;
  start?: { day?: OptionalString; time?: OptionalString } | null;
}

async function readStream(ctx: Context, input: StreamInput): Promise<Partial<LiveStream>> {
  const { timeZone } = await churchDetails(ctx);
  const { start, ...details } = readChanges(input, {
    title: translation(line(160)),
    speaker: optional(line(120)),
    spokenLanguage: required<LiveStream['spokenLanguage']>,
    videoUrl: streamLink,
    start(given): Date {
      if (!given) return ctx.now;
      const when = readFields(given, { day, time: clockTime });
      const startsAt = instantOf(when.day, when.time, timeZone);
      if (startsAt <= ctx.now) throw liveErrors.STREAM_TIME_PASSED('time');
      return startsAt;
    },
  });
  return { ...details, ...(start && startingAt(start)) };
}

async function saveStream(tx: Context, details: Partial<LiveStream>): Promise<LiveStream> {
  const { id } = await tx.db.save(LiveStream, details);
  const stream = await tx.db.findOneByOrFail(LiveStream, { id });
  await broadcastStream(tx, stream);
  await audit(tx, stream.title);
  return stream;
}

function change(
  ctx: Context,
  edit: { id: string; version?: number | null },
  changesTo: (stream: LiveStream) => Partial<LiveStream>,
): Promise<LiveStream> {
  return inTransaction(ctx, async (tx) => {
    const stream = await lockForEdit(tx, LiveStream, edit);
    return saveStream(tx, edited(stream, changesTo(stream)));
  });
}

export async function createStream(ctx: Context, input: StreamInput): Promise<LiveStream> {
  const { title = null, videoUrl = null, spokenLanguage = null, start = null } = input;
  const details = await readStream(ctx, { ...input, title, videoUrl, spokenLanguage, start });
  return inTransaction(ctx, (tx) => saveStream(tx, details));
}

export async function updateStream(
  ctx: Context,
  id: string,
  input: StreamInput,
  version?: number | null,
): Promise<LiveStream> {
  const changes = await readStream(ctx, input);
  return change(ctx, { id, version }, (stream) => {
    if (changes.startsAt && phaseAt(stream, ctx.now) !== 'scheduled') throw liveErrors.STREAM_ALREADY_STARTED('start');
    return changes;
  });
}

/**
 * A stream that was ended by mistake comes back. One of an earlier day, or one that became a sermon, stays as it was,
 * and a new stream begins with its words and link. Neither ends another stream unless `endsCurrent` says so.
 */
export function startStream(ctx: Context, id: string, endsCurrent: boolean): Promise<LiveStream> {
  return inTransaction(ctx, async (tx) => {
    const stream = await lockForEdit(tx, LiveStream, { id });
    const phase = phaseAt(stream, tx.now);
    if (phase !== 'ended') return saveStream(tx, edited(stream, phase === 'live' ? {} : startingAt(tx.now)));
    const live = await liveNow(tx);
    if (live.phase === 'live' && !endsCurrent) throw liveErrors.ANOTHER_STREAM_IS_LIVE();
    const { timeZone } = await churchDetails(tx);
    const isTodays = dayAt(stream.startsAt, timeZone) === dayAt(tx.now, timeZone) && !stream.sermonId;
    const { title, speaker, spokenLanguage, videoUrl } = stream;
    const again = startingAt(tx.now);
    return saveStream(tx, isTodays ? edited(stream, again) : { title, speaker, spokenLanguage, videoUrl, ...again });
  });
}

export function endStream(ctx: Context, id: string): Promise<LiveStream> {
  return change(ctx, { id }, (stream) => {
    const phase = phaseAt(stream, ctx.now);
    if (phase === 'scheduled') throw liveErrors.STREAM_NOT_STARTED();
    return phase === 'live' ? { endsAt: ctx.now } : {};
  });
}

export function deleteStream(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const { title } = await lockForEdit(tx, LiveStream, { id });
    await tx.db.delete(LiveStream, { id });
    await broadcastLive(tx);
    await audit(tx, title);
  });
}

/** Asking twice gives the same sermon. */
export function turnIntoSermon(ctx: Context, id: string): Promise<Sermon> {
  return inTransaction(ctx, async (tx) => {
    const stream = await lockForEdit(tx, LiveStream, { id });
    const { title, speaker, spokenLanguage, videoUrl, sermonId } = stream;
    await audit(tx, title);
    if (sermonId) return tx.db.findOneByOrFail(Sermon, { id: sermonId });
    if (phaseAt(stream, tx.now) !== 'ended') throw liveErrors.STREAM_NOT_ENDED();
    if (videoAt(videoUrl).isChannel) throw liveErrors.STREAM_HAS_NO_RECORDING();
    const preachedOn = dayAt(stream.startsAt, (await churchDetails(tx)).timeZone);
    const sermon = await addSermon(tx, { title, speaker, spokenLanguage, videoUrl, day: preachedOn });
    await tx.db.update(LiveStream, { id }, { sermonId: sermon.id });
    await broadcastLive(tx);
    return sermon;
  });
}
