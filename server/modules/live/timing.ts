import type { LiveStream } from './entities/live-stream.ts';

const MINUTE_MS = 60_000;

export const STREAM_PHASES = ['scheduled', 'live', 'ended'] as const;
export type StreamPhase = (typeof STREAM_PHASES)[number];

type Times = Pick<LiveStream, 'startsAt' | 'endsAt'>;

/** A stream that no one ends stops saying "live" after six hours. */
export const startingAt = (startsAt: Date): Times => ({
  startsAt,
  endsAt: new Date(startsAt.getTime() + 360 * MINUTE_MS),
});

export const chatOpensAt = ({ startsAt }: Times): Date => new Date(startsAt.getTime() - 30 * MINUTE_MS);

/** The clock alone decides, so a job that runs late delays only the news of it. */
export function phaseAt({ startsAt, endsAt }: Times, now: Date): StreamPhase {
  if (now >= endsAt) return 'ended';
  return now >= startsAt ? 'live' : 'scheduled';
}

export const isChatOpen = (stream: Times, now: Date): boolean => now >= chatOpensAt(stream) && now < stream.endsAt;
