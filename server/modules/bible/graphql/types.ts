import { ArgsType, Field, ID, Int, ObjectType } from 'type-graphql';
import { Rows } from '#platform/graphql/cost.ts';
import { LanguageEnum } from '#platform/graphql/translated.ts';
import type { Language } from '#platform/text/locale.ts';
import type { LookupRequest } from '../queries/reading.ts';
import { PassageType } from './passage.ts';

@ObjectType('BibleTranslation', { description: 'An installed translation of the Bible.' })
export class BibleTranslationType {
  @Field(() => ID, { description: 'Such as `KJV`, `WEB` or `RV1909`.' })
  code!: string;

  @Field(() => String, { description: 'Its full name.' })
  name!: string;

  @Field(() => LanguageEnum, { description: 'The language of its text.' })
  language!: Language;

  @Field(() => String, { description: "An uploaded module's copyright notice; empty for the public-domain three." })
  credit!: string;

  @Field(() => Int, { description: 'How many of its verses have text.' })
  verseCount!: number;
}

@ObjectType('OfferedBible', { description: 'A public-domain translation that the site can fetch.' })
export class OfferedBibleType {
  @Field(() => ID, { description: 'Pass it to `bibleInstall`.' })
  code!: string;

  @Field(() => String, { description: 'Its full name.' })
  name!: string;
}

@ObjectType('BibleBook', { description: 'One of the 66 books.' })
export class BibleBookType {
  @Field(() => ID, { description: 'Its OSIS name, such as `1John`.' })
  osis!: string;

  @Field(() => String, { description: "In the request's language." })
  name!: string;

  @Field(() => Int, { description: 'How many chapters it has.' })
  chapters!: number;
}

@ObjectType('BibleVerse', { description: 'One verse of one translation.' })
export class BibleVerseType {
  @Field(() => String, { description: 'Plain text, without footnotes.' })
  text!: string;

  @Field(() => String, { description: "What stands above it, such as a psalm's title; mostly empty." })
  heading!: string;

  @Field(() => String, { description: "Its translation's code." })
  translation!: string;
}

@ObjectType('BiblePassage', { description: 'The text of a passage in one translation.' })
export class BiblePassageType extends PassageType {
  @Field(() => BibleTranslationType, { description: 'Where the text comes from.' })
  translation!: BibleTranslationType;

  @Rows(2500)
  @Field(() => [BibleVerseType], { description: 'In the order asked, without any that the translation leaves out.' })
  verses!: BibleVerseType[];
}

@ObjectType('BibleRow', { description: 'A verse, beside the same words in the other language.' })
export class BibleRowType {
  @Rows(1)
  @Field(() => [BibleVerseType], { description: 'One verse; more or none where the translations divide differently.' })
  verses!: BibleVerseType[];

  @Rows(1)
  @Field(() => [BibleVerseType], { description: 'Those of the parallel translation; empty without one.' })
  parallel!: BibleVerseType[];

  @Field(() => Boolean, { description: 'Whether the reference singled it out.' })
  isAsked!: boolean;
}

@ObjectType('BibleVersion', { description: 'The same passage in one of the installed translations.' })
export class BibleVersionType {
  @Field(() => BibleTranslationType, { description: 'The translation.' })
  translation!: BibleTranslationType;

  @Field(() => PassageType, { description: 'The passage, in its numbers.' })
  passage!: PassageType;
}

@ObjectType('BibleChapter', { description: 'The chapter in which a passage begins, laid out for reading.' })
export class BibleChapterType {}

@ObjectType('BibleLookup', { description: 'The answer to what was typed in the reader.' })
export class BibleLookupType {
  @Field(() => BibleTranslationType, { description: 'The one asked for, or the nearest that is installed.' })
  translation!: BibleTranslationType;

  @Field(() => BibleChapterType, { nullable: true, description: 'Null unless the text was a reference.' })
  chapter!: BibleChapterType | null;

  @Field(() => [String], { description: 'The words to find, without accents; empty for a reference.' })
  words!: string[];
}

@ArgsType()
export class LookupArgs implements LookupRequest {
  @Field(() => String, { description: 'A reference in either language, or words to find.' })
  text!: string;

  @Field(() => String, { nullable: true, description: "A code. Omitted, the default for the request's language." })
  translation?: string | null;

  @Field(() => Boolean, {
    defaultValue: false,
    description: "Whether the reference counts verses as the KJV does, rather than as the translation's own pages do.",
  })
  hasStandardNumbers!: boolean;

  @Field(() => Boolean, { defaultValue: false, description: 'Searches even for a name that is also a book.' })
  asWords!: boolean;
}
