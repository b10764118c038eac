import { passage, searchTextOf } from '#modules/bible';
import { readContent, withEvery } from '#modules/content';
import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { saveContent, type GivenPublishing } from '#platform/database/publishing.ts';
import { found } from '#platform/errors.ts';
import { day, line, paragraphs } from '#platform/input.ts';
import { inLanguage, translation, type GivenTranslation } from '#platform/text/translation.ts';
import { Devotional } from '../entities/devotional.ts';

interface DevotionalInput {
  day?: string | null;
  passage?: string | null;
  title?: GivenTranslation;
  body?: GivenTranslation;
  publishing?: GivenPublishing | null;
}

function readDevotional(ctx: Context, input: DevotionalInput): Promise<Partial<Devotional>> {
  return readContent<Devotional, DevotionalInput>(ctx, input, {
    day,
    passage,
    title: translation(line(120)),
    body: translation(paragraphs(6_000)),
  });
}

async function finish(tx: Context, devotional: Devotional): Promise<Devotional> {
  const { id, title, body } = devotional;
  await tx.db.update(Devotional, { id }, { searchText: searchTextOf(devotional.passage, [title, body]) });
  await audit(tx, inLanguage(title, 'en'));
  return devotional;
}

export async function createDevotional(ctx: Context, input: DevotionalInput): Promise<Devotional> {
  const details = await readDevotional(ctx, withEvery(input, ['day', 'passage', 'title', 'body']));
  return inTransaction(ctx, async (tx) => finish(tx, await tx.db.save(Devotional, { publishAt: tx.now, ...details })));
}

export async function updateDevotional(
  ctx: Context,
  id: string,
  input: DevotionalInput,
  version?: number | null,
): Promise<Devotional> {
  const changes = await readDevotional(ctx, input);
  return inTransaction(ctx, async (tx) =>
    finish(tx, (await saveContent(tx, Devotional, { id, version, changes })).after),
  );
}

export function deleteDevotional(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const { title } = found(await tx.db.findOneBy(Devotional, { id }));
    await tx.db.delete(Devotional, { id });
    await audit(tx, inLanguage(title, 'en'));
  });
}
