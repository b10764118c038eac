import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { searchTextOf } from '#modules/bible';
import { churchToday } from '#modules/church';
import type { Context } from '#platform/context.ts';
import { packageRoot } from '#platform/package-root.ts';
import { addDays } from '#platform/time/days.ts';
import { Devotional } from './entities/devotional.ts';

const FILE = join(packageRoot, 'assets/samples/studies/devotionals.json');
const SAMPLE = { isSample: true };
const DAYS_ALREADY_PAST = 2;

export async function seedDevotionals(tx: Context): Promise<void> {
  const listed = JSON.parse(await readFile(FILE, 'utf8')) as Pick<Devotional, 'title' | 'body' | 'passage'>[];
  const today = await churchToday(tx);
  const rows = listed.map((devotional, index) => ({
    ...devotional,
    ...SAMPLE,
    day: addDays(today, index - DAYS_ALREADY_PAST),
    publishAt: tx.now,
    searchText: searchTextOf(devotional.passage, [devotional.title, devotional.body]),
  }));
  await tx.db.insert(Devotional, rows);
}
