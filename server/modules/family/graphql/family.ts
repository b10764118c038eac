import { Arg, Args, Ctx, Field, FieldResolver, ID, Int, Mutation, ObjectType, Resolver, Root } from 'type-graphql';
import { churchToday } from '#modules/church';
import { ViewerType } from '#modules/identity';
import { gradeOf, personName, spellCustomValue } from '#modules/people';
import type { Context } from '#platform/context.ts';
import { SignedIn } from '#platform/graphql/access-directives.ts';
import { Rows } from '#platform/graphql/cost.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { inLanguage } from '#platform/text/translation.ts';
import { addChild, correctChild } from '../actions/children.ts';
import { correctAddress, correctDetails } from '../actions/details.ts';
import { otherPhones } from '../differences.ts';
import { childrenOf, familyOf, ownFields, seesAllergies, type Family } from '../queries/family.ts';
import {
  AddressInput,
  ChildInput,
  ChildType,
  DetailsInput,
  DetailsType,
  HomeType,
  OtherPhoneType,
  OwnFieldType,
  TargetArgs,
  VERSION,
} from './family-types.ts';
import { FOR_PERSON } from './relatives.ts';

@ObjectType('Family', { description: 'What a member looks after in the church’s records.' })
class FamilyType {
  @Field(() => DetailsType, { description: 'Their name, birthday and main phone.' })
  person!: DetailsType;
}

@ObjectType({ description: 'The outcome of adding a child.' })
class ChildAddPayload extends Payload {
  @Field(() => Boolean, { nullable: true, description: 'The household had this child, whose blanks were filled in.' })
  wasThere?: boolean;
}

@Resolver(() => ViewerType)
export class ViewerFamilyFields {
  @FieldResolver(() => FamilyType, {
    nullable: true,
    description: 'Null for a child, and while the office has to confirm whose the account is.',
  })
  family(
    @Ctx() ctx: Context,
    @Arg('forPersonId', () => ID, FOR_PERSON) forPersonId?: string | null,
  ): Promise<FamilyType | null> {
    return familyOf(ctx, forPersonId);
  }
}

@Resolver(() => FamilyType)
export class FamilyResolver {
  @Rows(3)
  @FieldResolver(() => [OtherPhoneType], { description: 'Besides the main one.' })
  otherPhones(@Root() { person }: Family): OtherPhoneType[] {
    return otherPhones(person).map(({ address, kind }) => ({ number: address, kind }));
  }

  @Rows(5)
  @FieldResolver(() => [OwnFieldType], { description: 'The church’s own fields whose audience is `self`.' })
  async fields(@Ctx() ctx: Context, @Root() { person }: Family): Promise<OwnFieldType[]> {
    const { language } = ctx;
    return (await ownFields(ctx)).map((field) => {
      const value = person.customValues[field.id] ?? null;
      const choices = field.choices.map(({ id, label }) => ({ id, label: inLanguage(label, language) }));
      const text = value && spellCustomValue(field, value, language);
      return { id: field.id, type: field.type, name: inLanguage(field.name, language), choices, value, text };
    });
  }

  @FieldResolver(() => HomeType, {
    nullable: true,
    description: 'Null until the church knows the account, if anyone lives there whom it did not add.',
  })
  home(@Root() { home }: Family): HomeType | null {
    if (!home) return null;
    const children = home.children.map(({ firstName, lastName }) => `${firstName} ${lastName}`.trim());
    const housemates = [...home.adults.map(personName), ...children];
    return { version: 0, ...home.household, housemates, canMoveAlone: home.adults.length > 0 };
  }

  @Rows(5)
  @FieldResolver(() => [ChildType], { description: 'Those under 18 in the home. Empty for a trusted relative.' })
  async children(@Ctx() ctx: Context, @Root() family: Family): Promise<ChildType[]> {
    const today = await churchToday(ctx);
    return Promise.all(
      childrenOf(family).map(async (child) => {
        const showsAllergies = await seesAllergies(ctx, family, child);
        const allergies = showsAllergies ? child.allergies : null;
        return { ...child, grade: gradeOf(child.graduationYear, today), showsAllergies, allergies };
      }),
    );
  }

  @SignedIn()
  @Mutation(() => Payload, { description: 'Corrects the caller’s record at once, and shows the office what changed.' })
  detailsCorrect(
    @Ctx() ctx: Context,
    @Arg('input', () => DetailsInput) input: DetailsInput,
    @Args(() => TargetArgs) target: TargetArgs,
  ): Promise<void> {
    return correctDetails(ctx, input, target);
  }

  @SignedIn()
  @Mutation(() => Payload, { description: 'Changes the household’s address. Statements wait for the treasurer.' })
  addressCorrect(
    @Ctx() ctx: Context,
    @Arg('input', () => AddressInput) input: AddressInput,
    @Arg('movesAlone', () => Boolean, { defaultValue: false, description: 'The others keep the old address.' })
    movesAlone: boolean,
    @Args(() => TargetArgs) { forPersonId, version }: TargetArgs,
  ): Promise<void> {
    return correctAddress(ctx, input, { forPersonId, version, movesAlone });
  }

  @SignedIn()
  @Mutation(() => ChildAddPayload, { description: 'Adds a child to the caller’s household, never twice.' })
  async childAdd(@Ctx() ctx: Context, @Arg('input', () => ChildInput) input: ChildInput): Promise<ChildAddPayload> {
    return { wasThere: await addChild(ctx, input) };
  }

  @SignedIn()
  @Mutation(() => Payload, { description: 'Corrects one of `Family.children`.' })
  childCorrect(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => ChildInput) input: ChildInput,
    @Arg('version', () => Int, VERSION) version?: number | null,
  ): Promise<void> {
    return correctChild(ctx, id, input, version);
  }
}
