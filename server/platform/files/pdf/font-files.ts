// The build copies these files and their licenses out of their packages, which hold every weight and come to 170 MB.

export type Typeface = 'text' | 'bold' | 'display';

export interface FontFile {
  path: string;
  /** The font is opened only for these letters. */
  letters?: RegExp;
}

const regular = (folder: string, family: string, letters?: RegExp): FontFile => ({
  path: `${folder}/400Regular/${family}_400Regular.ttf`,
  letters,
});

const TEXT = regular('source-sans-3', 'SourceSans3');
const CJK = /[\p{scx=Han}\p{scx=Kana}\p{scx=Hira}\p{scx=Bopo}\uff00-\uffef]/u;

const OTHER_SCRIPTS = [
  regular('noto-sans-sc', 'NotoSansSC', CJK),
  regular('noto-sans-kr', 'NotoSansKR', /[\p{scx=Hangul}\p{sc=Han}]/u),
  // Noto's Arabic draws the dots apart from a shared stem, so different letters would copy out as one.
  regular('ibm-plex-sans-arabic', 'IBMPlexSansArabic', /\p{scx=Arabic}/u),
  regular('noto-sans-hebrew', 'NotoSansHebrew', /\p{sc=Hebrew}/u),
  regular('noto-sans-armenian', 'NotoSansArmenian', /\p{sc=Armenian}/u),
  regular('noto-sans-thai', 'NotoSansThai', /\p{sc=Thai}/u),
  regular('noto-sans-khmer', 'NotoSansKhmer', /\p{sc=Khmer}/u),
  regular('noto-sans-devanagari', 'NotoSansDevanagari', /\p{scx=Devanagari}/u),
];

/** A letter is drawn by the first that has it. */
export const STACKS: Record<Typeface, FontFile[]> = {
  text: [TEXT, ...OTHER_SCRIPTS],
  bold: [{ path: 'source-sans-3/600SemiBold/SourceSans3_600SemiBold.ttf' }, ...OTHER_SCRIPTS],
  display: [regular('fraunces', 'Fraunces'), TEXT, ...OTHER_SCRIPTS],
};
