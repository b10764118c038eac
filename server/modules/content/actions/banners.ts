import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { lockForEdit } from '#platform/database/editing.ts';
import { saveContent, type GivenPublishing } from '#platform/database/publishing.ts';
import { day, line, optional, webLink, type OptionalString } from '#platform/input.ts';
import { inLanguage, translation, type GivenTranslation } from '#platform/text/translation.ts';
import { Banner } from '../entities/banner.ts';
import { contentErrors } from '../errors.ts';
import { readContent } from './read-content.ts';

/** A page of this site is kept as its path, so that the link outlives a change of address. */
function pageOrWebLink(given: OptionalString, siteUrl: string): string {
  const text = line(2000)(given);
  const link = URL.canParse(text, siteUrl) && /^(\/|https?:)/i.test(text) ? new URL(text, siteUrl) : undefined;
  const isHere = link?.origin === new URL(siteUrl).origin && !link.pathname.startsWith('//');
  return isHere ? link.pathname + link.search + link.hash : webLink(link?.href ?? text);
}

interface BannerInput {
  message?: GivenTranslation;
  link?: string | null;
  firstDay?: string | null;
  lastDay?: string | null;
  publishing?: GivenPublishing | null;
}

function readBanner(tx: Context, input: BannerInput): Promise<Partial<Banner>> {
  return readContent<Banner, BannerInput>(tx, input, {
    message: translation(line(200)),
    link: optional((given) => pageOrWebLink(given, tx.config.publicUrl)),
    firstDay: day,
    lastDay: day,
  });
}

/** Runs on the saved row, since an edit may bring only one of the days. Throwing rolls the change back. */
async function checkAndAudit(tx: Context, banner: Banner): Promise<Banner> {
  if (banner.lastDay < banner.firstDay) throw contentErrors.BANNER_ENDS_BEFORE_START('lastDay');
  await audit(tx, inLanguage(banner.message, 'en'));
  return banner;
}

export function addBanner(ctx: Context, input: BannerInput): Promise<Banner> {
  const { message = null, firstDay = null, lastDay = null } = input;
  return inTransaction(ctx, async (tx) => {
    const details = await readBanner(tx, { ...input, message, firstDay, lastDay });
    return checkAndAudit(tx, await tx.db.save(Banner, { publishAt: tx.now, ...details }));
  });
}

export function updateBanner(ctx: Context, id: string, input: BannerInput, version?: number | null): Promise<Banner> {
  return inTransaction(ctx, async (tx) => {
    const { after } = await saveContent(tx, Banner, { id, version, changes: await readBanner(tx, input) });
    return checkAndAudit(tx, after);
  });
}

export function deleteBanner(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const { message } = await lockForEdit(tx, Banner, { id });
    await tx.db.delete(Banner, { id });
    await audit(tx, inLanguage(message, 'en'));
  });
}
