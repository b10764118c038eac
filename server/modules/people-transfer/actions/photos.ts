import { parse } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { Zip, ZipPassThrough } from 'fflate';
import { imageKey, loadImage, type Image } from '#modules/media';
import { lockPerson, Person, personName, revisePerson } from '#modules/people';
import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import { isId } from '#platform/input.ts';
import { ImportChange } from '../entities/import-change.ts';
import { PeopleImport } from '../entities/people-import.ts';
import { transferErrors } from '../errors.ts';
import { peopleImporter } from '../importer.ts';
import { plainKey } from '../likeness.ts';
import { peopleByFormerId, type KnownPerson } from '../queries/people.ts';

async function idsNamed({ db }: Context, name: string): Promise<string[]> {
  const key = (columns: string): string =>
    `regexp_replace(fold_text(concat(${columns})), '[[:space:][:punct:]’]', '', 'g')`;
  const rows = await db.query<{ id: string }[]>(
    `SELECT id FROM person WHERE deleted_at IS NULL AND $1 <> ''
       AND $1 IN (${key('first_name, last_name, suffix')}, ${key('last_name, first_name, suffix')}) LIMIT 2`,
    [plainKey(name)],
  );
  return rows.map(({ id }) => id);
}

/** By our id or a former one, alone or in brackets after the name; else by the name. */
async function personIn(ctx: Context, fileName: string): Promise<Person> {
  const { name } = parse(fileName);
  const inBrackets = /\(([^()]+)\)$/.exec(name)?.[1];
  const id = isId(inBrackets) ? inBrackets : name;
  const own = isId(id) && (await ctx.db.findOneBy(Person, { id }));
  if (own) return own;
  const [only, another] =
    (await peopleByFormerId(ctx, [id])).get(id) ?? (await idsNamed(ctx, name.replace(`(${id})`, '')));
  if (!only) throw transferErrors.PHOTO_OF_NOBODY('file', { name: fileName });
  if (another) throw transferErrors.PHOTO_OF_SEVERAL('file', { name: fileName });
  return ctx.db.findOneByOrFail(Person, { id: only });
}

/** A picture's own name would outlast its person's erasure. */
const RUN_NAME = 'Photos / Fotos';

/** An import of photos is done from its first picture on, and has no choices. */
async function runOf(tx: Context, id: string | null | undefined): Promise<PeopleImport> {
  await peopleImporter.takeTurn(tx);
  const run = id ? found(await peopleImporter.find(tx, id)) : null;
  if (run?.status === 'done' && !run.choices) return run;
  const start = { fileName: RUN_NAME, actorName: tx.actor.name, createdAt: tx.now };
  return tx.db.save(tx.db.create(PeopleImport, { ...start, status: 'done', progress: 1 }));
}

/** Of two pictures for one person, the later stands, and an undo goes back to before both. */
async function recordPhoto(
  { db }: Context,
  importId: string,
  { id: personId, photoId }: Person,
  newId: string,
): Promise<void> {
  const after = { photo_id: newId };
  const { affected } = await db.update(ImportChange, { importId, personId }, { after });
  if (affected) return;
  const before = { photo_id: photoId };
  await db.insert(ImportChange, { importId, personId, kind: 'updated', before, after, replacedPhotoId: photoId });
  const updated = await db.countBy(ImportChange, { importId });
  await db.update(PeopleImport, { id: importId }, { counts: { added: 0, updated, unchanged: 0, leftOut: 0 } });
}

/** `store` is called only once the picture has its person. Pictures that share an `importId` are undone together. */
export async function importPhoto(
  ctx: Context,
  fileName: string,
  { overwrite, importId }: { overwrite?: boolean | null; importId?: string | null },
  store: () => Promise<Image>,
): Promise<{ person: Person; importId: string }> {
  const { id, ...named } = await personIn(ctx, fileName);
  const name = personName(named);
  if (named.photoId && !overwrite) throw transferErrors.PHOTO_ALREADY_SET('file', { name });
  const { id: photoId } = await store();
  return inTransaction(ctx, async (tx) => {
    const run = await runOf(tx, importId);
    await recordPhoto(tx, run.id, await lockPerson(tx, id), photoId);
    await audit(tx, name);
    return { person: await revisePerson(tx, { id, changes: { photoId } }), importId: run.id };
  });
}

/** One picture in memory at a time. */
export async function* zipOfPhotos(ctx: Context, people: KnownPerson[]): AsyncGenerator<Uint8Array> {
  const written: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    written.push(chunk);
  });
  for (const person of people) {
    const image = await loadImage(ctx, person.photoId ?? '');
    const file = image && (await ctx.storage.open(imageKey(image.id, Math.max(...image.widths))));
    if (!file) continue;
    const name = personName(person)
      .replace(/[^\p{L}\p{M}\d '’-]/gu, '')
      .trim()
      .slice(0, 60);
    const entry = new ZipPassThrough(`${name} (${person.id}).webp`);
    zip.add(entry);
    entry.push(await buffer(file.stream()), true);
    yield* written.splice(0);
  }
  zip.end();
  yield* written;
}
