import { parse } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { Zip, ZipPassThrough } from 'fflate';
import { imageKey, loadImage, type Image } from '#modules/media';
import { Person, personName, revisePerson } from '#modules/people';
import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { isId } from '#platform/input.ts';
import { transferErrors } from '../errors.ts';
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

/** `store` is called only once the picture has its person. */
export async function importPhoto(
  ctx: Context,
  fileName: string,
  overwrite: boolean,
  store: () => Promise<Image>,
): Promise<Person> {
  const person = await personIn(ctx, fileName);
  const name = personName(person);
  if (person.photoId && !overwrite) throw transferErrors.PHOTO_ALREADY_SET('file', { name });
  const { id: photoId } = await store();
  return inTransaction(ctx, async (tx) => {
    await audit(tx, name);
    return revisePerson(tx, { id: person.id, changes: { photoId } });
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
