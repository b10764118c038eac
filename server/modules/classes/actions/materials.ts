import { ChurchEvent } from '#modules/events';
import { loadDocument, releaseDocument } from '#modules/media';
import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { saveEdit } from '#platform/database/editing.ts';
import { commonErrors, found } from '#platform/errors.ts';
import { isId, line, optional, paragraphs, readChanges, webLink, type InputOf } from '#platform/input.ts';
import { BLANK, optionalTranslation, translation } from '#platform/text/translation.ts';
import { Material } from '../entities/material.ts';
import { classErrors as errors } from '../errors.ts';
import { loadMaterials, lockTerm } from '../queries/terms.ts';

const MOST_MATERIALS = 100;

const DETAILS = {
  title: translation(line(120)),
  notes: optionalTranslation(paragraphs(10_000)),
  link: optional(webLink),
  documentId: (given?: string | null) => given ?? null,
};

type GivenMaterial = InputOf<typeof DETAILS>;

async function readMaterial(ctx: Context, input: GivenMaterial): Promise<Partial<Material>> {
  const changes = readChanges(input, DETAILS);
  const { documentId } = changes;
  if (typeof documentId === 'string' && !(isId(documentId) && (await loadDocument(ctx, documentId))?.isClosed)) {
    throw errors.CLASS_FILE_EXPIRED('documentId');
  }
  return changes;
}

/** A sample term that staff have added to must outlive "remove the samples". */
async function noteChange(tx: Context, { eventId, title }: Material): Promise<void> {
  await tx.db.update(ChurchEvent, { id: eventId }, { isSample: false });
  await audit(tx, title);
}

export async function addMaterial(ctx: Context, eventId: string, input: GivenMaterial): Promise<Material> {
  const details = await readMaterial(ctx, { ...input, title: input.title ?? null });
  return inTransaction(ctx, async (tx) => {
    await lockTerm(tx, eventId);
    if ((await tx.db.countBy(Material, { eventId })) >= MOST_MATERIALS)
      throw commonErrors.TOO_MANY(undefined, { limit: MOST_MATERIALS });
    const material = await tx.db.save(Material, { notes: BLANK, ...details, eventId, createdAt: tx.now });
    await noteChange(tx, material);
    return material;
  });
}

export async function updateMaterial(
  ctx: Context,
  id: string,
  input: GivenMaterial,
  version?: number | null,
): Promise<Material> {
  const changes = await readMaterial(ctx, input);
  return inTransaction(ctx, async (tx) => {
    const before = found(await tx.db.findOneBy(Material, { id }));
    const material = await saveEdit(tx, Material, { id, version, changes });
    if (before.documentId !== material.documentId) await releaseDocument(tx, before.documentId);
    await noteChange(tx, material);
    return material;
  });
}

export function deleteMaterial(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const { documentId, title } = found(await tx.db.findOneBy(Material, { id }));
    await tx.db.delete(Material, { id });
    await releaseDocument(tx, documentId);
    await audit(tx, title);
  });
}

export async function copyMaterials(tx: Context, original: ChurchEvent, copy: ChurchEvent): Promise<void> {
  const materials = await loadMaterials(tx, original.id);
  await tx.db.insert(
    Material,
    materials.map(({ id: _, ...material }) => ({ ...material, version: 1, eventId: copy.id })),
  );
}
