import type { Context } from '#platform/context.ts';
import { defineTopic } from '#platform/jobs/pub-sub.ts';

export interface Activity {
  /** Absent when the group itself changed. */
  topicId?: string;
}

/**
 * Keyed by group. Access is checked before each event, so a subscription that follows this ends at the moment
 * that its holder leaves, not at the next post.
 */
export const groupActivity = defineTopic<Activity>('group-activity');

export function broadcastGroupChange(tx: Context, groupId: string): Promise<void> {
  return groupActivity.publish(tx, groupId, {});
}
