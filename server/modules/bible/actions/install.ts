import { decodeUpload, type FileUpload } from '#modules/media';
import { audit } from '#platform/access/audit.ts';
import { advisoryLock, inTransaction, type Context } from '#platform/context.ts';
import { AppliedSeed } from '#platform/database/seeds.ts';
import { UserError, type Problem } from '#platform/errors.ts';
import { invalidatePublicCache } from '#platform/http/public-cache.ts';
import type { Teardown } from '#platform/teardown.ts';
import { OFFERED_BIBLES, type OfferedBible } from '../catalogue.ts';
import { withPackagedModules } from '../debian-packages.ts';
import { downloadModule } from '../ebible.ts';
import { BibleTranslation } from '../entities/bible-translation.ts';
import { bibleErrors } from '../errors.ts';
import { missingBibles } from '../queries/translations.ts';
import { unpackBible, type ModuleSource, type PreparedBible } from '../sword/unpack.ts';

const FIRST_INSTALL = { name: 'bible-text' };

/** Stores the Bible in one transaction. Returns false when it was already installed. */
export function storeBible(ctx: Context, { batches, ...facts }: PreparedBible): Promise<boolean> {
  return inTransaction(ctx, async (tx) => {
    await advisoryLock(tx, `bible ${facts.code}`);
    if (await tx.db.existsBy(BibleTranslation, { code: facts.code })) return false;
    await tx.db.insert(BibleTranslation, facts);
    for (const batch of batches) {
      await tx.db.query(
        `INSERT INTO bible_verse (translation, key, text, heading, words)
         SELECT $1, * FROM json_to_recordset($2) AS verse(key integer, text text, heading text, words text)`,
        [facts.code, batch],
      );
    }
    await audit(tx, facts.name, { verses: facts.verseCount });
    return true;
  });
}

async function install(ctx: Context, source: ModuleSource): Promise<{ bible: BibleTranslation; isNew: boolean }> {
  const bible = await unpackBible(source);
  const isNew = await storeBible(ctx, bible);
  await ctx.db.query('ANALYZE bible_verse');
  await invalidatePublicCache(ctx);
  return { bible, isNew };
}

async function installPackaged(ctx: Context, bibles: OfferedBible[], stop?: AbortSignal): Promise<void> {
  async function use(source: ModuleSource): Promise<void> {
    stop?.throwIfAborted();
    await install(ctx, source).catch((err: unknown) => ctx.log.warn({ err }, 'A packaged Bible was not installed'));
  }
  await withPackagedModules(ctx, bibles, use, stop);
  stop?.throwIfAborted();
}

/** Installs the offered translations that are missing, or just one. A failure leaves the others to go on. */
export async function installOfferedBibles(ctx: Context, code?: string | null): Promise<void> {
  const wanted = OFFERED_BIBLES.filter((bible) => !code || bible.code === code.trim().toUpperCase());
  const codes = OFFERED_BIBLES.map((bible) => bible.code).join(', ');
  if (wanted.length === 0) throw bibleErrors.BIBLE_NOT_OFFERED('translation', { codes });
  const stillMissing = async (): Promise<typeof wanted> =>
    (await missingBibles(ctx)).filter((bible) => wanted.includes(bible));
  await installPackaged(ctx, await stillMissing());
  const problems: Problem[] = [];
  for (const bible of await stillMissing()) {
    try {
      await install(ctx, { zip: await downloadModule(ctx, bible) });
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      problems.push(...error.problems);
    }
  }
  if (problems.length > 0) throw new UserError(problems);
}

export async function uploadBible(ctx: Context, upload: FileUpload): Promise<BibleTranslation> {
  const { bible, isNew } = await decodeUpload(ctx, upload, ({ bytes }) => install(ctx, { zip: bytes }));
  if (!isNew) throw bibleErrors.BIBLE_ALREADY_INSTALLED('file', { code: bible.code });
  return bible;
}

export function removeBible(ctx: Context, code: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const { affected } = await tx.db.delete(BibleTranslation, { code });
    if (!affected) throw bibleErrors.BIBLE_NOT_INSTALLED('translation', { code });
    // Marks the default install as done, so that a later start does not bring a removed Bible back.
    await tx.db.upsert(AppliedSeed, FIRST_INSTALL, ['name']);
    await audit(tx, code);
  });
}

export async function installAtFirstStart(ctx: Context, stop?: AbortSignal): Promise<void> {
  if (await ctx.db.existsBy(AppliedSeed, FIRST_INSTALL)) return;
  await installPackaged(ctx, await missingBibles(ctx), stop);
  if ((await missingBibles(ctx)).length === 0) await ctx.db.upsert(AppliedSeed, FIRST_INSTALL, ['name']);
  else ctx.print(`The Bible is not all installed. Install it at ${ctx.config.publicUrl}/admin/content/bible\n`);
}

/** The site serves meanwhile. A stop waits for the translation under way, and the next start installs the rest. */
export function installInBackground(ctx: Context, teardown: Teardown): void {
  if (ctx.config.biblePackages === 'off') return;
  const stop = new AbortController();
  const operation = { name: 'bibleInstall', isAudited: false };
  const installing = installAtFirstStart({ ...ctx, operation }, stop.signal).catch((err: unknown) => {
    if (err !== stop.signal.reason) ctx.log.warn({ err }, "The Bible was not installed from Debian's packages");
  });
  teardown.add(() => {
    stop.abort();
    return installing;
  });
}
