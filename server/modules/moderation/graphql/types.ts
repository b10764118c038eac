import { Arg, ArgsType, Ctx, Field, FieldResolver, ID, ObjectType, Resolver, Root, type ClassType } from 'type-graphql';
import { loadAccount, MemberProfileType } from '#modules/identity';
import type { Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import { Rows } from '#platform/graphql/cost.ts';
import { enumOf } from '#platform/graphql/enum.ts';
import { DateTime } from '#platform/graphql/scalars.ts';
import type { ReportInput } from '../actions/reports.ts';
import type { Mute } from '../entities/mute.ts';
import { REPORT_REASONS, type Report, type ReportReason } from '../entities/report.ts';
import type { Forum, Written } from '../forum.ts';
import { isOwnCase } from '../impartiality.ts';
import { reportsToReview } from '../queries/reports.ts';

const ReasonEnum = enumOf('DiscussionReportReason', REPORT_REASONS, 'Why something was reported.');

@ObjectType('AdminDiscussionReport', { description: "One member's complaint about a post or a chat message." })
class ReportType {
  @Field(() => ID, { description: 'Identifies the report.' })
  id!: string;

  @Field(() => ReasonEnum, { description: 'Why.' })
  reason!: ReportReason;

  @Field(() => String, { nullable: true, description: 'What the reporter added.' })
  note!: string | null;

  @Field(() => String, {
    description:
      'The text as it stood then, after its title if it opens a topic. Empty once it is both deleted and decided.',
  })
  quote!: string;

  @Field(() => DateTime, { nullable: true, description: 'When a moderator decided.' })
  settledAt!: Date | null;
}

@ObjectType()
export abstract class MuteFacts {
  @Field(() => ID, { description: 'Identifies the mute.' })
  id!: string;
}

@ArgsType()
export class ReportArgs implements ReportInput {
  @Field(() => ID, { description: 'What is reported.' })
  id!: string;

  @Field(() => ReasonEnum, { description: 'Why.' })
  reason!: ReportReason;

  @Field(() => String, { nullable: true, description: 'For the moderators, in up to 500 characters.' })
  note?: string | null;
}

export const ReportIdsArg = (): ReturnType<typeof Arg> =>
  Arg('reportIds', () => [ID], {
    nullable: true,
    description: 'The reports that were read. If it is kept, others still wait.',
  });

@Resolver(() => ReportType)
export class ReportFields {
  @FieldResolver(() => MemberProfileType, {
    nullable: true,
    description: 'Who reported it. Null once their account is deleted.',
  })
  async reporter(@Ctx() ctx: Context, @Root() { reporterId }: Report): Promise<MemberProfileType | null> {
    return reporterId ? loadAccount(ctx, reporterId) : null;
  }
}

@Resolver(() => MuteFacts)
export class MuteFields {
  @FieldResolver(() => MemberProfileType, { description: 'Who is muted.' })
  async member(@Ctx() ctx: Context, @Root() { accountId }: Mute): Promise<MemberProfileType> {
    return found(await loadAccount(ctx, accountId));
  }
}

/** The fields that moderators see on anything written in the forum. */
export function moderatedFields(forum: Forum, itemType: ClassType, muteType: ClassType): new () => object {
  @Resolver(() => itemType)
  class ModeratedFields {
    @FieldResolver(() => MemberProfileType, { description: 'Who wrote it.' })
    async author(@Ctx() ctx: Context, @Root() { authorId }: Written): Promise<MemberProfileType> {
      return found(await loadAccount(ctx, authorId));
    }

    @FieldResolver(() => muteType, { nullable: true, description: 'Set while its author is muted.' })
    authorMute(@Ctx() ctx: Context, @Root() { authorId }: Written): Promise<Mute | null> {
      return forum.loadMute(ctx, authorId);
    }

    @Rows(5)
    @FieldResolver(() => [ReportType], { description: 'Its reports, the oldest first. None for whoever wrote it.' })
    reports(@Ctx() ctx: Context, @Root() item: Written): Promise<ReportType[]> {
      return reportsToReview(ctx, forum, item);
    }

    @FieldResolver(() => Boolean, {
      description: "Whether the caller, or their token's owner, wrote it and so cannot moderate it.",
    })
    isOwn(@Ctx() ctx: Context, @Root() { authorId }: Written): boolean {
      return isOwnCase(ctx, authorId);
    }
  }
  return ModeratedFields;
}
