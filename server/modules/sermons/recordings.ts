import { audioShelf } from '#modules/media';
import { publishedBy } from '#platform/database/publishing.ts';
import { Sermon } from './entities/sermon.ts';

export const sermonAudio = audioShelf('sermons', ({ db, now }, audioId) =>
  db.existsBy(Sermon, { audioId, ...publishedBy(now) }),
);
