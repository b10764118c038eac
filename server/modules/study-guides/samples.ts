import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { searchTextOf } from '#modules/bible';
import { churchToday } from '#modules/church';
import { storeImages } from '#modules/media';
import type { Context } from '#platform/context.ts';
import { packageRoot } from '#platform/package-root.ts';
import type { Translation } from '#platform/text/translation.ts';
import { addDays, weekdayFrom } from '#platform/time/days.ts';
import { StudyGuide } from './entities/study-guide.ts';
import { StudyQuestion } from './entities/study-question.ts';

const FOLDER = join(packageRoot, 'assets/samples/studies');
const SAMPLE = { isSample: true };

type Listed = Pick<StudyGuide, 'title' | 'summary' | 'notes' | 'passage'> & { file: string; questions: Translation[] };

/** The first is for the coming Wednesday, and each of the others a week earlier. */
const WEDNESDAY = 3;

export async function seedGuides(tx: Context): Promise<void> {
  const listed = JSON.parse(await readFile(join(FOLDER, 'guides.json'), 'utf8')) as Listed[];
  const files = listed.map(async ({ file }) => ({ name: file, bytes: await readFile(join(FOLDER, file)) }));
  const images = await storeImages(tx, await Promise.all(files));
  const wednesday = weekdayFrom(await churchToday(tx), WEDNESDAY);
  for (const [index, { file: _, questions, ...guide }] of listed.entries()) {
    const { id: guideId } = await tx.db.save(StudyGuide, {
      ...guide,
      ...SAMPLE,
      day: addDays(wednesday, -7 * index),
      publishAt: tx.now,
      imageId: images[index]?.id,
      searchText: searchTextOf(guide.passage, [guide.title, guide.summary, guide.notes, ...questions]),
    });
    await tx.db.insert(
      StudyQuestion,
      questions.map((text, position) => ({ guideId, position, text })),
    );
  }
}
