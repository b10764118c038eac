import { ArgsType, Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import { SearchArgs } from '#platform/graphql/connection.ts';
import { Costs, COSTS } from '#platform/graphql/cost.ts';
import { enumOf } from '#platform/graphql/enum.ts';
import { DateTime } from '#platform/graphql/scalars.ts';
import { ENTRY_KINDS, type EntryKind } from '../entities/study-entry.ts';

const KindEnum = enumOf('StudyEntryKind', ENTRY_KINDS, 'What a member keeps about a verse, a chapter or a question.');

const ANCHOR = "A verse's `anchor`, a chapter's OSIS name, or for an answer its question's id.";
export const VALUE = "A note's or answer's text, a highlight's `gold`, `green` or `rose`, or a bookmark's `on`.";

@ObjectType('StudyEntry', { description: 'A bookmark, highlight, note or answer. Only its writer can reach it.' })
export class StudyEntryType {
  @Field(() => ID, { description: 'Identifies the entry.' })
  id!: string;

  @Field(() => KindEnum, { description: 'A member has at most one of each kind at an anchor.' })
  kind!: EntryKind;

  @Field(() => String, { description: ANCHOR })
  anchor!: string;

  @Field(() => String, { nullable: true, description: 'The code of the translation that was being read.' })
  translation!: string | null;

  @Field(() => String, { description: 'The verse or question, as it was at the last save.' })
  excerpt!: string;

  @Field(() => Int, { description: 'Grows with each save.' })
  version!: number;

  @Field(() => DateTime, { description: 'When it was last saved.' })
  updatedAt!: Date;
}

@ObjectType('NotebookPart', { description: 'About 2 MB of a notebook. Joined in order, the parts are the whole.' })
export class NotebookPartType {
  @Costs(COSTS.file)
  @Field(() => String, { description: 'Plain text.' })
  text!: string;

  @Field(() => ID, { nullable: true, description: 'Pass as `after` for the next part. Null in the last.' })
  next!: string | null;
}

@InputType({ description: 'What to keep at one anchor.' })
export class StudyEntryInput {
  @Field(() => KindEnum, { description: 'Which of the entries at the anchor.' })
  kind!: EntryKind;

  @Field(() => String, { description: ANCHOR })
  anchor!: string;

  @Field(() => String, { nullable: true, description: 'The code of the translation being read.' })
  translation?: string | null;

  @Field(() => String, { description: `${VALUE} Empty removes it.` })
  value!: string;

  @Field(() => String, {
    nullable: true,
    description: 'The text that this device last saw. Lines saved since are then kept; omitted, they are replaced.',
  })
  replaces?: string | null;
}

@ArgsType()
export class EntryListArgs extends SearchArgs {
  @Field(() => KindEnum, { nullable: true, description: 'Only entries of this kind.' })
  kind?: EntryKind | null;
}
