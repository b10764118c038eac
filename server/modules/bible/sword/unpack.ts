import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { UserError } from '#platform/errors.ts';
import { inThread } from '#platform/files/thread.ts';
import { bibleErrors } from '../errors.ts';
import { wordsOf } from '../words.ts';
import { checkDeclaredSizes, tooLarge, UNPACKED_MEGABYTES } from './entries.ts';
import { DATA_FILE, readModule, SETTINGS_FILE, type ModuleFiles } from './read-module.ts';
import { readSettings, type ModuleSettings } from './settings.ts';

const VERSES_IN_BATCH = 2_000;
const LONGEST_SETTINGS = 200_000;
/** Enough for a Bible with a block for each verse. */
const BLOCK_LIST_BYTES = 500_000;

export type ModuleSource = { zip: Uint8Array } | { library: string; settingsFile: string };

export interface PreparedBible extends Pick<ModuleSettings, 'code' | 'name' | 'language' | 'credit'> {
  verseCount: number;
  /** Rows as JSON, which crosses between threads and into PostgreSQL at almost no cost to the site. */
  batches: string[];
}

const pathOf = (name: string): string => name.replaceAll('\\', '/').replace(/^\.\//, '').toLowerCase();

/** Nothing is written to disk, so a path in the archive is only a name. */
async function filesInZip(
  zip: Uint8Array,
  isWanted: (name: string, size: number) => boolean = () => true,
): Promise<ModuleFiles> {
  const { unzipSync } = await import('fflate');
  let [total, count] = [0, 0];
  try {
    const files = unzipSync(zip, {
      filter({ name, size, originalSize }) {
        const isSettings = SETTINGS_FILE.test(pathOf(name));
        if ((count += 1) > 1_000 || (isSettings && originalSize > LONGEST_SETTINGS))
          throw bibleErrors.NOT_A_BIBLE_MODULE();
        if (!isSettings && !DATA_FILE.test(pathOf(name))) return false;
        // A file is unpacked into a buffer of its declared size, and no more.
        if ((total += Math.max(size, originalSize)) > UNPACKED_MEGABYTES * 1024 * 1024) throw tooLarge();
        return isWanted(pathOf(name), originalSize);
      },
    });
    return new Map(
      Object.entries(files).map(([name, bytes]) => [
        pathOf(name),
        Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length),
      ]),
    );
  } catch (error) {
    throw error instanceof UserError ? error : bibleErrors.NOT_A_BIBLE_MODULE();
  }
}

async function filesInLibrary(library: string, settingsFile: string): Promise<ModuleFiles> {
  const conf = await readFile(join(library, settingsFile));
  const { folder } = readSettings(conf);
  const files: ModuleFiles = new Map([[pathOf(settingsFile), conf]]);
  for (const name of await readdir(library, { recursive: true })) {
    if (pathOf(name).startsWith(folder) && DATA_FILE.test(pathOf(name)))
      files.set(pathOf(name), await readFile(join(library, name)));
  }
  return files;
}

/** Takes seconds of processor time: call it through `unpackBible`. */
export async function prepareBible(source: ModuleSource): Promise<PreparedBible> {
  const files = await ('zip' in source ? filesInZip(source.zip) : filesInLibrary(source.library, source.settingsFile));
  const { settings, verses } = readModule(files);
  const entries = [...verses];
  const batches = Array.from({ length: Math.ceil(verses.size / VERSES_IN_BATCH) }, (_, index) => {
    const batch = entries.slice(index * VERSES_IN_BATCH, (index + 1) * VERSES_IN_BATCH);
    return JSON.stringify(
      batch.map(([key, verse]) => ({ key, ...verse, words: ` ${wordsOf(verse.text).join(' ')} ` })),
    );
  });
  const { code, name, language, credit } = settings;
  return { code, name, language, credit, verseCount: verses.size, batches };
}

const prepareInThread = inThread(import.meta.url, prepareBible);

/** A module that declares itself too large is refused before a thread is started for it. */
export async function unpackBible(source: ModuleSource): Promise<PreparedBible> {
  if ('zip' in source) {
    let room = BLOCK_LIST_BYTES;
    const lists = await filesInZip(source.zip, (name, size) => /\.[bcv]zs$/.test(name) && (room -= size) > 0);
    for (const blocks of lists.values()) checkDeclaredSizes(blocks);
  }
  return prepareInThread(source);
}
