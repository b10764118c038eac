import { execFile } from 'node:child_process';
import { chmod, mkdir, mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Context } from '#platform/context.ts';
import { offeredAs, type OfferedBible } from './catalogue.ts';
import type { ModuleSource } from './sword/unpack.ts';

const SYSTEM_LIBRARY = '/usr/share/sword';

async function moduleIn(library: string, bible: OfferedBible): Promise<ModuleSource | undefined> {
  const names = await readdir(join(library, 'mods.d')).catch(() => []);
  const name = names.find((each) => offeredAs(each.replace(/\.conf$/, '')) === bible);
  return name ? { library, settingsFile: `mods.d/${name}` } : undefined;
}

/** Needs no root and installs nothing. Returns the library that the packages unpack to. */
async function fetchPackages(folder: string, names: string[], signal?: AbortSignal): Promise<string> {
  const run = (program: string, ...args: string[]): Promise<unknown> =>
    promisify(execFile)(program, args, { cwd: folder, timeout: 180_000, signal });
  await run('apt-get', 'download', ...names).catch(async () => {
    // The machine's package lists may be missing or old, and are not ours to change.
    await mkdir(join(folder, 'lists/partial'), { recursive: true });
    const options = ['-o', `Dir::State::Lists=${folder}/lists`, '-o', `Dir::Cache=${folder}`];
    await run('apt-get', ...options, 'update');
    await run('apt-get', ...options, 'download', ...names);
  });
  const packages = (await readdir(folder)).filter((name) => name.endsWith('.deb'));
  for (const name of packages) await run('dpkg', '-x', name, 'unpacked');
  return join(folder, 'unpacked', SYSTEM_LIBRARY);
}

/** Hands `use` each of the Bibles that BIBLE_PACKAGES leads to, and passes over the rest. */
export async function withPackagedModules(
  { config: { biblePackages }, log }: Context,
  bibles: OfferedBible[],
  use: (source: ModuleSource) => Promise<void>,
  stop?: AbortSignal,
): Promise<void> {
  async function useThoseIn(library: string, wanted: OfferedBible[]): Promise<OfferedBible[]> {
    const absent: OfferedBible[] = [];
    for (const bible of wanted) {
      const source = await moduleIn(library, bible);
      if (source) await use(source);
      else absent.push(bible);
    }
    return absent;
  }
  if (biblePackages === 'off') return;
  const absent = await useThoseIn(biblePackages === 'auto' ? SYSTEM_LIBRARY : biblePackages, bibles);
  if (absent.length === 0 || biblePackages !== 'auto') return;
  const folder = await mkdtemp(join(tmpdir(), 'first-faith-bibles-'));
  try {
    await chmod(folder, 0o755);
    const names = absent.map(({ debianPackage }) => debianPackage);
    const library = await fetchPackages(folder, names, stop).catch((err: unknown) =>
      log.debug({ err }, "Debian's Bible packages could not be fetched"),
    );
    if (library) await useThoseIn(library, absent);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
