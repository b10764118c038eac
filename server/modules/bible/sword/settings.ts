import { asLanguage, type Language } from '#platform/text/locale.ts';
import { offeredAs } from '../catalogue.ts';
import { bibleErrors } from '../errors.ts';

export interface ModuleSettings {
  code: string;
  name: string;
  language: Language;
  credit: string;
  /** Where its data files are, from the module's root, in lower case. */
  folder: string;
  encoding: 'utf8' | 'latin1';
  /** The bytes of an entry's length in the index. */
  lengthBytes: 2 | 4;
}

/** Each setting's value when it is left out, and the values that we can read. */
const REQUIREMENTS: Record<string, [unstated: string, accepted: string[]]> = {
  ModDrv: ['', ['zText', 'zText4']],
  CompressType: ['LZSS', ['ZIP']],
  SourceType: ['Plain', ['OSIS']],
  Versification: ['KJV', ['KJV', 'KJVA', 'NRSV', 'NRSVA']],
};

const plain = (text: string, limit: number): string =>
  text
    .slice(0, limit)
    .replace(/[\s\p{C}]+/gu, ' ')
    .trim();

/** Reads the .conf file of mods.d, and refuses a module that we cannot read by naming the setting. */
export function readSettings(bytes: Buffer): ModuleSettings {
  const encoding = /^Encoding[ \t]*=[ \t]*UTF-?8/im.test(bytes.toString('latin1')) ? 'utf8' : 'latin1';
  const conf = bytes.toString(encoding);
  const get = (name: string): string | undefined => new RegExp(`^${name}[ \\t]*=(.*)`, 'im').exec(conf)?.[1]?.trim();
  const [id, path] = [/^\W{0,3}\[(\w{1,60})\]/m.exec(conf)?.[1], get('DataPath')];
  if (!id || !path) throw bibleErrors.NOT_A_BIBLE_MODULE();
  if (get('CipherKey') !== undefined) throw bibleErrors.BIBLE_MODULE_LOCKED();
  const unsupported = (name: string, value: string, accepted: string[]): Error =>
    bibleErrors.BIBLE_MODULE_UNSUPPORTED(undefined, {
      setting: `${name}=${plain(value, 40)}`,
      accepted: accepted.join(', '),
    });
  for (const [name, [unstated, accepted]] of Object.entries(REQUIREMENTS)) {
    const value = get(name) ?? unstated;
    if (!accepted.some((each) => each.toLowerCase() === value.toLowerCase())) throw unsupported(name, value, accepted);
  }
  const language = asLanguage((get('Lang') ?? 'en').replace(/^eng$/i, 'en').replace(/^spa$/i, 'es'));
  if (!language) throw unsupported('Lang', get('Lang') ?? '', ['en', 'es']);
  const offered = offeredAs(id);
  const abbreviation = get('Abbreviation')?.replace(/[^a-z\d]/gi, '');
  return {
    code: offered?.code ?? (abbreviation || id).slice(0, 16).toUpperCase(),
    name: offered?.name ?? (plain(get('Description') ?? '', 100) || id),
    language,
    credit: offered ? '' : plain(get('ShortCopyright') || get('Copyright') || get('DistributionLicense') || '', 400),
    folder: `${path.replace(/^\.\/|\/$/g, '').toLowerCase()}/`,
    encoding,
    lengthBytes: get('ModDrv')?.endsWith('4') ? 4 : 2,
  };
}
