import { loadImage, releaseImage } from '#modules/media';
import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { lockForEdit } from '#platform/database/editing.ts';
import { lastPlace, moveRow } from '#platform/database/ordering.ts';
import { saveContent, type GivenPublishing } from '#platform/database/publishing.ts';
import { line, optional, paragraphs } from '#platform/input.ts';
import { inLanguage, optionalTranslation, translation, type GivenTranslation } from '#platform/text/translation.ts';
import { Leader } from '../entities/leader.ts';
import { readContent } from './read-content.ts';
import { checkUpload } from './uploads.ts';

const MOST_LEADERS = 40;

interface LeaderInput {
  name?: string | null;
  title?: GivenTranslation;
  biography?: GivenTranslation;
  portraitId?: string | null;
  publishing?: GivenPublishing | null;
}

async function readLeader(tx: Context, input: LeaderInput): Promise<Partial<Leader>> {
  await checkUpload(tx, loadImage, 'portraitId', input.portraitId);
  return readContent<Leader, LeaderInput>(tx, input, {
    name: optional(line(120)),
    title: translation(line(80)),
    biography: optionalTranslation(paragraphs(1000)),
    portraitId: (given) => given ?? null,
  });
}

const auditName = ({ name, title }: Leader): string => name ?? inLanguage(title, 'en');

export function addLeader(ctx: Context, input: LeaderInput): Promise<Leader> {
  return inTransaction(ctx, async (tx) => {
    const details = await readLeader(tx, { ...input, title: input.title ?? null, biography: input.biography ?? null });
    const position = await lastPlace(tx, Leader, MOST_LEADERS);
    const leader = await tx.db.save(Leader, { publishAt: tx.now, ...details, position });
    await audit(tx, auditName(leader));
    return leader;
  });
}

export function updateLeader(ctx: Context, id: string, input: LeaderInput, version?: number | null): Promise<Leader> {
  return inTransaction(ctx, async (tx) => {
    const { before, after } = await saveContent(tx, Leader, { id, version, changes: await readLeader(tx, input) });
    if (before.portraitId !== after.portraitId) await releaseImage(tx, before.portraitId);
    await audit(tx, auditName(after));
    return after;
  });
}

export function moveLeader(ctx: Context, id: string, position: number): Promise<void> {
  return inTransaction(ctx, async (tx) => audit(tx, auditName(await moveRow(tx, Leader, id, position))));
}

export function deleteLeader(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const leader = await lockForEdit(tx, Leader, { id });
    await tx.db.delete(Leader, { id });
    await releaseImage(tx, leader.portraitId);
    await audit(tx, auditName(leader));
  });
}
