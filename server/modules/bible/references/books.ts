import type { Bilingual } from '#platform/text/locale.ts';

export interface Book {
  /** From 1 for Genesis to 66 for Revelation. */
  number: number;
  osis: string;
  name: Bilingual;
  chapters: number;
}

const CANON: [osis: string, english: string, spanish: string, chapters: number][] = [
  ['Gen', 'Genesis', 'Génesis', 50],
  ['Exod', 'Exodus', 'Éxodo', 40],
  ['Lev', 'Leviticus', 'Levítico', 27],
  ['Num', 'Numbers', 'Números', 36],
  ['Deut', 'Deuteronomy', 'Deuteronomio', 34],
  ['Josh', 'Joshua', 'Josué', 24],
  ['Judg', 'Judges', 'Jueces', 21],
  ['Ruth', 'Ruth', 'Rut', 4],
  ['1Sam', '1 Samuel', '1 Samuel', 31],
  ['2Sam', '2 Samuel', '2 Samuel', 24],
  ['1Kgs', '1 Kings', '1 Reyes', 22],
  ['2Kgs', '2 Kings', '2 Reyes', 25],
  ['1Chr', '1 Chronicles', '1 Crónicas', 29],
  ['2Chr', '2 Chronicles', '2 Crónicas', 36],
  ['Ezra', 'Ezra', 'Esdras', 10],
  ['Neh', 'Nehemiah', 'Nehemías', 13],
  ['Esth', 'Esther', 'Ester', 10],
  ['Job', 'Job', 'Job', 42],
  ['Ps', 'Psalms', 'Salmos', 150],
  ['Prov', 'Proverbs', 'Proverbios', 31],
  ['Eccl', 'Ecclesiastes', 'Eclesiastés', 12],
  ['Song', 'Song of Solomon', 'Cantares', 8],
  ['Isa', 'Isaiah', 'Isaías', 66],
  ['Jer', 'Jeremiah', 'Jeremías', 52],
  ['Lam', 'Lamentations', 'Lamentaciones', 5],
  ['Ezek', 'Ezekiel', 'Ezequiel', 48],
  ['Dan', 'Daniel', 'Daniel', 12],
  ['Hos', 'Hosea', 'Oseas', 14],
  ['Joel', 'Joel', 'Joel', 3],
  ['Amos', 'Amos', 'Amós', 9],
  ['Obad', 'Obadiah', 'Abdías', 1],
  ['Jonah', 'Jonah', 'Jonás', 4],
  ['Mic', 'Micah', 'Miqueas', 7],
  ['Nah', 'Nahum', 'Nahúm', 3],
  ['Hab', 'Habakkuk', 'Habacuc', 3],
  ['Zeph', 'Zephaniah', 'Sofonías', 3],
  ['Hag', 'Haggai', 'Hageo', 2],
  ['Zech', 'Zechariah', 'Zacarías', 14],
  ['Mal', 'Malachi', 'Malaquías', 4],
  ['Matt', 'Matthew', 'Mateo', 28],
  ['Mark', 'Mark', 'Marcos', 16],
  ['Luke', 'Luke', 'Lucas', 24],
  ['John', 'John', 'Juan', 21],
  ['Acts', 'Acts', 'Hechos', 28],
  ['Rom', 'Romans', 'Romanos', 16],
  ['1Cor', '1 Corinthians', '1 Corintios', 16],
  ['2Cor', '2 Corinthians', '2 Corintios', 13],
  ['Gal', 'Galatians', 'Gálatas', 6],
  ['Eph', 'Ephesians', 'Efesios', 6],
  ['Phil', 'Philippians', 'Filipenses', 4],
  ['Col', 'Colossians', 'Colosenses', 4],
  ['1Thess', '1 Thessalonians', '1 Tesalonicenses', 5],
  ['2Thess', '2 Thessalonians', '2 Tesalonicenses', 3],
  ['1Tim', '1 Timothy', '1 Timoteo', 6],
  ['2Tim', '2 Timothy', '2 Timoteo', 4],
  ['Titus', 'Titus', 'Tito', 3],
  ['Phlm', 'Philemon', 'Filemón', 1],
  ['Heb', 'Hebrews', 'Hebreos', 13],
  ['Jas', 'James', 'Santiago', 5],
  ['1Pet', '1 Peter', '1 Pedro', 5],
  ['2Pet', '2 Peter', '2 Pedro', 3],
  ['1John', '1 John', '1 Juan', 5],
  ['2John', '2 John', '2 Juan', 1],
  ['3John', '3 John', '3 Juan', 1],
  ['Jude', 'Jude', 'Judas', 1],
  ['Rev', 'Revelation', 'Apocalipsis', 22],
];

export const BOOKS: Book[] = CANON.map(([osis, en, es, chapters], index) => ({
  number: index + 1,
  osis,
  name: { en, es },
  chapters,
}));

const BY_OSIS = new Map(BOOKS.map((book) => [book.osis, book]));

/** Undefined for a book outside the 66. */
export const findBook = (osis: string): Book | undefined => BY_OSIS.get(osis);

export function bookAt(osisOrNumber: string | number): Book {
  const book = typeof osisOrNumber === 'string' ? findBook(osisOrNumber) : BOOKS[osisOrNumber - 1];
  if (!book) throw new Error(`There is no book ${osisOrNumber}`);
  return book;
}
