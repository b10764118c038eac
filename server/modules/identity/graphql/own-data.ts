import { GraphQLJSONObject } from 'graphql-scalars';
import { Arg, Ctx, Field, FieldResolver, Mutation, ObjectType, Resolver, Root } from 'type-graphql';
import type { Context } from '#platform/context.ts';
import { SignedIn } from '#platform/graphql/access-directives.ts';
import { Costs, COSTS } from '#platform/graphql/cost.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { deleteOwnAccount, exportOwnData, planDeparture, type Departure } from '../actions/own-data.ts';
import type { Account } from '../entities/account.ts';
import { ViewerType } from './viewer.ts';

@ObjectType('AccountDeletion', { description: 'What `accountDelete` would take with the account.' })
export class DepartureType implements Departure {
  @Field(() => String, {
    nullable: true,
    description: 'The name on the church’s record of them; null while the office has to link one.',
  })
  recordName!: string | null;

  @Field(() => Boolean, {
    description:
      'Whether that record is erased. It stays while another account uses it, or this one awaits confirmation.',
  })
  erasesRecord!: boolean;

  @Field(() => [String], { description: 'What the church has to keep, with their name, such as "gift records".' })
  keptRecords!: string[];

  @Field(() => Boolean, {
    description: 'Some of the record’s history, if it has any, is closed until the church confirms that it is theirs.',
  })
  awaitsConfirmation!: boolean;
}

@Resolver(() => ViewerType)
export class OwnDataResolver {
  @SignedIn()
  @Costs(COSTS.export)
  @FieldResolver(() => GraphQLJSONObject, { description: 'Their account and their record, without notes by staff.' })
  dataExport(@Ctx() ctx: Context): Promise<Record<string, unknown>> {
    return exportOwnData(ctx);
  }

  @SignedIn()
  @Costs(COSTS.statement * 6)
  @FieldResolver(() => DepartureType, { description: 'What deleting the account would do.' })
  deletion(@Ctx() ctx: Context, @Root() account: Account): Promise<DepartureType> {
    return planDeparture(ctx, account);
  }

  @SignedIn()
  @Mutation(() => Payload, { description: 'Deletes one’s own account for good, as `viewer.deletion` describes.' })
  accountDelete(
    @Ctx() ctx: Context,
    @Arg('currentPassword', () => String, {
      nullable: true,
      description: 'Needed when `viewer.mustGivePassword` is true.',
    })
    currentPassword?: string | null,
  ): Promise<void> {
    return deleteOwnAccount(ctx, { currentPassword });
  }
}
