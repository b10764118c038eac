import { GraphQLJSONObject } from 'graphql-scalars';
import { Args, ArgsType, Ctx, Field, FieldResolver, ID, ObjectType, Query, Resolver, Root } from 'type-graphql';
import type { AuditDetails, AuditEntry } from '#platform/access/audit.ts';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { connectionOf, SearchArgs } from '#platform/graphql/connection.ts';
import { DateTime } from '#platform/graphql/scalars.ts';
import { listAuditEntries, roleNamesIn } from '../queries/audit.ts';

@ObjectType('AuditEntry', { description: 'One change by an admin, or one attempt to sign in as an admin.' })
class AuditEntryType {
  @Field(() => ID, { description: 'Identifies the entry.' })
  id!: string;

  @Field(() => DateTime, { description: 'When it happened.' })
  createdAt!: Date;

  @Field(() => String, { description: 'The name of the mutation, such as `userInvite`.' })
  action!: string;

  @Field(() => String, { description: '`admin`, `integrator`, `system` for a command, `member` or `guest`.' })
  actorKind!: string;

  @Field(() => String, { description: 'Who did it, as they were then called.' })
  actorName!: string;

  @Field(() => GraphQLJSONObject, { description: 'Further facts, never secrets or private text.' })
  details!: AuditDetails;

  @Field(() => String, { description: 'The network address; empty for a command.' })
  ip!: string;
}

@ArgsType()
class AuditListArgs extends SearchArgs {
  @Field(() => ID, { nullable: true, description: 'Only what this user did.' })
  userId?: string | null;
}

const AuditEntryConnection = connectionOf('AuditEntry', AuditEntryType);

@Resolver(() => AuditEntryType)
export class AuditResolver {
  @FieldResolver(() => String, { nullable: true, description: 'What it was done to, in the request’s language.' })
  subject(@Ctx() { language }: Context, @Root() { subject, spanishSubject }: AuditEntry): string | null {
    return (language === 'es' && spanishSubject) || subject;
  }

  @FieldResolver(() => [String], {
    nullable: true,
    description: 'What the roles in `details` are called, if it has any.',
  })
  roleNames(@Ctx() ctx: Context, @Root() entry: AuditEntry): Promise<string[] | null> {
    return roleNamesIn(ctx, entry);
  }

  @Scoped('admin:audit')
  @Query(() => AuditEntryConnection, {
    description: "The audit log, newest first. `search` also knows the portal's words for it, in both languages.",
  })
  auditEntries(@Ctx() ctx: Context, @Args(() => AuditListArgs) args: AuditListArgs): Promise<Page<AuditEntryType>> {
    return listAuditEntries(ctx, args);
  }
}
