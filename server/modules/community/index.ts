import type { Module } from '../../platform/module.ts';
import { announcements } from './announcements/module.ts';
import { discussions } from './discussions/module.ts';
import { directory } from './directory/module.ts';
import { volunteering } from './volunteering/module.ts';

export { Post } from './discussions/entities/post.ts';
export { Reaction } from './discussions/entities/reaction.ts';
export { Report } from './discussions/entities/report.ts';
export { DiscussionTopic } from './discussions/entities/topic.ts';
export { countReportedPosts } from './discussions/queries/moderation.ts';

/** Each part of the hub is a module of its own, in a folder here. */
export const community: Module[] = [announcements, discussions, directory, volunteering];
