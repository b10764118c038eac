import { Like } from 'typeorm';
import { advisoryLock, type Context } from '#platform/context.ts';
import { fold } from '#platform/text/fold.ts';
import { inLanguage } from '#platform/text/translation.ts';
import { Sermon } from '../entities/sermon.ts';

/** Such as `2027-03-14-the-good-shepherd`, in the language that it was preached in. */
export async function freeSlug(tx: Context, sermon: Pick<Sermon, 'day' | 'title' | 'spokenLanguage'>): Promise<string> {
  const title = fold(inLanguage(sermon.title, sermon.spokenLanguage === 'es' ? 'es' : 'en')).replace(/['’]/g, '');
  const base = [sermon.day, ...(title.slice(0, 60).match(/[a-z\d]+/g) ?? [])].join('-');
  await advisoryLock(tx, 'sermon-slugs');
  const others = await tx.db.find(Sermon, { select: { slug: true }, where: { slug: Like(`${base}%`) } });
  let slug = base;
  for (let count = 2; others.some((other) => other.slug === slug); count += 1) slug = `${base}-${count}`;
  return slug;
}
