import { Field, InputType, Int, ObjectType } from 'type-graphql';
import { Costs, COSTS } from '#platform/graphql/cost.ts';
import { enumOf } from '#platform/graphql/enum.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { readFields, wholeNumber } from '#platform/input.ts';
import type { Language } from '#platform/text/locale.ts';
import { DATE_BASES, type DateDecision } from './date-order.ts';
import { DATE_ORDERS, type DateOrder } from './dates.ts';
import { ENCODINGS, type Encoding } from './encodings.ts';
import { describeRowProblem, EFFECTS, type Effect, type RowProblem } from './problems.ts';
import type { Row } from './sheet.ts';
import type { Reading } from './table.ts';
import { FILE_FORMATS, type ExportedFile } from './write-file.ts';

export const FileFormatEnum = enumOf(
  'SpreadsheetFormat',
  FILE_FORMATS,
  'UTF-8 text with commas, or an Excel workbook.',
);
const DateOrderEnum = enumOf('DateOrder', DATE_ORDERS, 'Whether 7/4 is July 4 or 7 April.');
const DateBasisEnum = enumOf('DateOrderBasis', DATE_BASES, "Why a file's dates are read in their order, or in none.");
const EncodingEnum = enumOf('TextEncoding', ENCODINGS, "How a text file's bytes stand for letters.");
const EffectEnum = enumOf('ImportProblemEffect', EFFECTS, 'What a problem means for the import.');

@InputType({ description: 'What one column means.' })
class SheetColumnInput {
  @Field(() => Int, { description: 'Its place, from 0.' })
  index!: number;

  @Field(() => String, { nullable: true, description: "One of the import's fields; null leaves the column out." })
  field?: string | null;
}

@InputType({ description: 'Corrections to how a file is read. Whatever is omitted is worked out from the file.' })
export class SheetReadingInput implements Reading {
  @Field(() => String, { nullable: true, description: "The name of a workbook's sheet." })
  sheet?: string | null;

  @Field(() => Int, { nullable: true, description: 'The row that holds the headings; 0 for none.' })
  headingRow?: number | null;

  @Field(() => DateOrderEnum, { nullable: true, description: 'How to read dates written in numbers.' })
  dateOrder?: DateOrder | null;

  @Field(() => EncodingEnum, { nullable: true, description: 'For a text file whose accents come out wrong.' })
  encoding?: Encoding | null;

  @Field(() => [SheetColumnInput], { nullable: true, description: 'Only the columns to correct.' })
  columns?: SheetColumnInput[] | null;
}

@ObjectType('SheetColumn', { description: 'A column of a file, and what it is taken to mean.' })
class ColumnType {
  @Field(() => Int, { description: 'Its place, from 0.' })
  index!: number;

  @Field(() => String, { description: 'Its heading, or its letter when it has none.' })
  heading!: string;

  @Field(() => String, { nullable: true, description: 'The field that it fills; null when it is not imported.' })
  field!: string | null;

  @Field(() => [String], { description: 'Its first few different values.' })
  samples!: string[];

  @Field(() => Boolean, {
    description: 'It looks like a flag or a status. Name it in `reading.columns` before starting.',
  })
  needsDecision!: boolean;

  @Field(() => Boolean, { description: 'The caller may not see what it holds, so it is neither shown nor imported.' })
  isWithheld!: boolean;
}

@ObjectType('SheetDates', { description: "The order that a file's dates are read in." })
class DatesType implements DateDecision {
  @Field(() => DateOrderEnum, { nullable: true, description: 'Null makes each date that reads both ways a problem.' })
  order!: DateOrder | null;

  @Field(() => DateBasisEnum, { description: 'Why.' })
  basis!: DateDecision['basis'];

  @Field(() => String, { nullable: true, description: 'The value or heading that decided it, or one that it affects.' })
  example!: string | null;
}

@ObjectType('SheetRow', { description: 'A row of a file.' })
class RowType implements Omit<Row, 'width'> {
  @Field(() => Int, { description: 'As a spreadsheet program numbers it.' })
  number!: number;

  @Field(() => [String], { description: 'Its values.' })
  cells!: string[];
}

@ObjectType('SheetLayout', { description: 'How a file is read.' })
export class LayoutType {
  @Field(() => [String], { description: 'The sheets that hold something. A text file has one, with an empty name.' })
  sheets!: string[];

  @Field(() => String, { description: 'The sheet that is read.' })
  sheet!: string;

  @Field(() => EncodingEnum, {
    nullable: true,
    description: 'As guessed or named. Null for a workbook or plain ASCII.',
  })
  encoding!: Encoding | null;

  @Field(() => Int, { description: 'The row that holds the headings; 0 for none.' })
  headingRow!: number;

  @Field(() => [RowType], { description: 'The first rows, to choose the headings from.' })
  topRows!: RowType[];

  @Field(() => [ColumnType], { description: 'Every column, imported or not.' })
  columns!: ColumnType[];

  @Field(() => DatesType, { description: 'How dates in numbers are read.' })
  dates!: DatesType;

  @Field(() => [RowType], { description: 'The rows taken for titles, repeated headings, totals and footers.' })
  passedOver!: RowType[];
}

@ObjectType('ImportProblem', { description: 'Something wrong or doubtful in one row of a file.' })
export class ImportProblemType {
  @Field(() => Int, { description: 'As a spreadsheet program numbers it.' })
  row!: number;

  @Field(() => String, { description: 'A stable name for the problem, such as `CELL_NOT_A_DATE`.' })
  code!: string;

  @Field(() => EffectEnum, { description: 'What it means for the import.' })
  effect!: Effect;

  @Field(() => String, { description: "The column, the cause and the effect, in the request's language." })
  message!: string;
}

@InputType({ description: "A part of one of a preview's lists, which are worked out afresh for each request." })
export class ProblemRangeInput {
  @Field(() => Int, { defaultValue: 0, description: 'How many to pass over.' })
  skip!: number;

  @Field(() => Int, { defaultValue: 100, description: 'How many, from 1 to 1000.' })
  first!: number;
}

export function inRange<Item>(items: Item[], range: ProblemRangeInput | null | undefined): Item[] {
  const { skip, first } = readFields(range ?? { skip: 0, first: 100 }, {
    skip: wholeNumber(0, 10_000_000),
    first: wholeNumber(1, 1000),
  });
  return items.slice(skip, skip + first);
}

export function problemsInRange(
  problems: RowProblem[],
  range: ProblemRangeInput | null | undefined,
  language: Language,
): ImportProblemType[] {
  return inRange(problems, range).map((each) => ({ ...each, message: describeRowProblem(each, language) }));
}

@ObjectType('ExportedFile', { description: 'A file to save.' })
export class ExportedFileType implements ExportedFile {
  @Field(() => String, { description: 'Its name, with the extension.' })
  name!: string;

  @Field(() => String, { description: 'Its media type.' })
  mediaType!: string;

  @Costs(COSTS.file)
  @Field(() => String, { description: 'Its bytes, in Base64.' })
  base64!: string;
}

@Costs(COSTS.export)
@ObjectType({ description: 'The outcome of making a spreadsheet.' })
export class ExportPayload extends Payload {
  @Field(() => ExportedFileType, { nullable: true, description: "Its headings are in the request's language." })
  file?: ExportedFileType;
}
