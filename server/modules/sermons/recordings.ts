import { publishedBy } from '../../platform/publishing.ts';
import { audioShelf } from '../media/index.ts';
import { Sermon } from './entities/sermon.ts';

export const sermonAudio = audioShelf('sermons', ({ db, now }, audioId) =>
  db.existsBy(Sermon, { audioId, ...publishedBy(now) }),
);
