import { Field, Float, ID, Int, ObjectType } from 'type-graphql';
import { enumOf } from '#platform/graphql/enum.ts';
import { DateTime } from '#platform/graphql/scalars.ts';
import { LayoutType } from './graphql.ts';
import { IMPORT_STATUSES, type ImportStatus } from './import-run.ts';
import type { ImportPlan } from './importer.ts';
import { losses, stops, type RowProblem } from './problems.ts';

const StatusEnum = enumOf('ImportStatus', IMPORT_STATUSES, 'Where an import stands. A failed one changed nothing.');

@ObjectType()
export abstract class ImportRunType {
  @Field(() => ID, { description: 'Identifies the import.' })
  id!: string;

  @Field(() => DateTime, { description: 'When the file was uploaded.' })
  createdAt!: Date;

  @Field(() => String, { description: "The file's name." })
  fileName!: string;

  @Field(() => String, { description: 'Who imported it, as they were then called.' })
  actorName!: string;

  @Field(() => StatusEnum, { description: 'Where it stands.' })
  status!: ImportStatus;

  @Field(() => Float, { description: 'From 0 to 1.' })
  progress!: number;
}

@ObjectType()
export abstract class ImportPreviewType {
  /** For the `problems` field, which takes a range. */
  allProblems!: RowProblem[];

  @Field(() => LayoutType, { description: 'How the file is read.' })
  layout!: LayoutType;

  @Field(() => Int, { description: 'How many problems there are in all.' })
  problemCount!: number;

  @Field(() => Int, { description: 'How many of them lose a row or a value, and so need `acceptProblems`.' })
  lossCount!: number;

  @Field(() => Boolean, { description: 'False while a problem stops the whole import, or a column awaits a decision.' })
  canStart!: boolean;
}

export function previewOf({ table, problems }: ImportPlan): ImportPreviewType {
  return {
    layout: table,
    allProblems: problems,
    problemCount: problems.length,
    lossCount: losses(problems).length,
    canStart: stops(problems).length === 0,
  };
}
