import { defineTopic } from '#platform/jobs/pub-sub.ts';

export const WHOLE_SITE = 'site';

export const liveTopic = defineTopic<object>('live');

export interface ChatChange {
  shownId?: string;
  hiddenIds?: string[];
}

/** Keyed by the stream's id. */
export const chatTopic = defineTopic<ChatChange>('chat');
