import { Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import { enumOf } from '#platform/graphql/enum.ts';
import { DateTime } from '#platform/graphql/scalars.ts';
import { TranslatedField } from '#platform/graphql/translated.ts';
import { FAULT_SOURCES, type Fault } from '#platform/logging/faults.ts';
import type { Bilingual } from '#platform/text/locale.ts';
import { PROBE_STATUSES, type ProbeStatus } from '../findings.ts';
import { PROBE_NAMES, type ProbeName } from '../probes.ts';

const NameEnum = enumOf('ProbeName', PROBE_NAMES, 'A part of the site that is checked.');
const StatusEnum = enumOf('ProbeStatus', PROBE_STATUSES, 'What a check found. `off`: the provider is not configured.');
const SourceEnum = enumOf('ErrorSource', FAULT_SOURCES, 'Where an error happened.');

@ObjectType('Probe', { description: 'A check that was run just now.' })
export class ProbeType {
  @Field(() => NameEnum, { description: 'What was checked.' })
  name!: ProbeName;

  @Field(() => StatusEnum, { description: 'How it stands.' })
  status!: ProbeStatus;

  @TranslatedField('What was found and, when something is wrong, what to do.')
  summary!: Bilingual;
}

@ObjectType('FailedJob', { description: 'Background work whose last attempt failed.' })
export class FailedJobType {
  @Field(() => ID, { description: 'Identifies the job.' })
  id!: string;

  @Field(() => String, { description: 'The kind of work.' })
  name!: string;

  @Field(() => DateTime, { description: 'When it was queued.' })
  createdAt!: Date;

  @Field(() => Int, { description: 'How often it has been tried.' })
  attempts!: number;

  @Field(() => DateTime, { nullable: true, description: 'Null once it has given up.' })
  nextAttemptAt!: Date | null;

  @Field(() => String, { description: 'The last error, without addresses or quoted values.' })
  error!: string;
}

@ObjectType('RecentError', { description: 'One kind of unexpected error, without addresses or quoted values.' })
export class RecentErrorType {
  @Field(() => ID, { description: 'Identifies the kind.' })
  id!: string;

  @Field(() => SourceEnum, { description: 'Anyone can send a report from a browser, so do not trust its words.' })
  source!: Fault['source'];

  @Field(() => String, { description: 'What went wrong.' })
  message!: string;

  @Field(() => String, { description: 'The page, field or job.' })
  place!: string;

  @Field(() => String, { nullable: true, description: 'Where in the code.' })
  stack!: string | null;

  @Field(() => String, { nullable: true, description: "The latest request's id, to find it in the log." })
  requestId!: string | null;

  @Field(() => Int, { description: 'How often it has happened.' })
  count!: number;

  @Field(() => DateTime, { description: 'When it last happened.' })
  lastSeenAt!: Date;
}

@InputType({ description: "An error in a visitor's browser. Long texts are cut." })
export class BrowserErrorInput {
  @Field(() => String, { description: "The error's message." })
  message!: string;

  @Field(() => String, { description: "The page's path." })
  path!: string;

  @Field(() => String, { nullable: true, description: "The error's stack." })
  stack?: string | null;
}
