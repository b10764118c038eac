import { LessThanOrEqual, MoreThan } from 'typeorm';
import type { Context } from '#platform/context.ts';
import { paginate, type Page, type PageRequest } from '#platform/database/paging.ts';
import { isId } from '#platform/input.ts';
import { LiveStream } from '../entities/live-stream.ts';

export const LIVE_PHASES = ['comingSoon', 'scheduled', 'live', 'offAir'] as const;

export interface Live {
  phase: (typeof LIVE_PHASES)[number];
  stream: LiveStream | null;
}

/** Only the stream that began last can be live. */
export async function liveNow({ db, now }: Context): Promise<Live> {
  const last = await db.findOne(LiveStream, {
    where: { startsAt: LessThanOrEqual(now) },
    order: { startsAt: 'DESC', endsAt: 'DESC' },
  });
  if (last && last.endsAt > now) return { phase: 'live', stream: last };
  const next = await db.findOne(LiveStream, {
    where: { startsAt: MoreThan(now) },
    order: { startsAt: 'ASC', id: 'ASC' },
  });
  if (next) return { phase: 'scheduled', stream: next };
  return { phase: last ? 'offAir' : 'comingSoon', stream: null };
}

export function listStreams({ db }: Context, request: PageRequest): Promise<Page<LiveStream>> {
  return paginate(db.createQueryBuilder(LiveStream, 'stream'), request, { by: 'stream.starts_at', descending: true });
}

export async function findStream({ db }: Context, id: string): Promise<LiveStream | null> {
  return isId(id) ? db.findOneBy(LiveStream, { id }) : null;
}
