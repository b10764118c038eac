import { Field, ID, Int, ObjectType } from 'type-graphql';
import { Day } from '#platform/graphql/scalars.ts';
import { TranslatedField, TranslationType } from '#platform/graphql/translated.ts';
import type { Translation } from '#platform/text/translation.ts';

/** Resolved with a ChurchEvent. */
@ObjectType('ClassTerm', {
  description: 'One run of the Kingdom Builders class. One enrollment covers all its meetings.',
})
export class TermType {
  @Field(() => ID, { description: "Its event's id." })
  id!: string;
}

@ObjectType('AdminClassTerm', { description: 'A term, with what only staff see.' })
export class AdminTermType {
  @Field(() => ID, { description: "Its event's id." })
  id!: string;
}

@ObjectType('ClassMaterial', { description: 'Something that only those enrolled in a term can read.' })
export class MaterialType {
  @Field(() => ID, { description: 'Identifies it.' })
  id!: string;

  @TranslatedField('Its name.')
  title!: Translation;

  @Field(() => String, { nullable: true, description: 'A web address.' })
  link!: string | null;
}

@ObjectType('AdminClassMaterial', { description: "One of a term's materials, as staff see it." })
export class AdminMaterialType {
  @Field(() => ID, { description: 'Identifies it.' })
  id!: string;

  @Field(() => Int, { description: 'Grows with each change. Pass it to `classMaterialUpdate`.' })
  version!: number;

  @Field(() => TranslationType, { description: 'Its name.' })
  title!: Translation;

  @Field(() => TranslationType, { description: 'What to read or do, in Markdown.' })
  notes!: Translation;

  @Field(() => String, { nullable: true, description: 'A web address.' })
  link!: string | null;
}

@ObjectType()
abstract class EnrollmentFacts {
  @Field(() => ID, { description: 'Identifies the enrollment.' })
  id!: string;

  @Field(() => Day, { nullable: true, description: 'When they completed the class.' })
  completedOn!: string | null;
}

@ObjectType('ClassEnrollment', { description: "The caller's own place in a term." })
export class EnrollmentType extends EnrollmentFacts {}

@ObjectType('ClassStudent', { description: 'Someone enrolled in a term, as staff see them.' })
export class StudentType extends EnrollmentFacts {
  @Field(() => ID, { description: 'Their record.' })
  personId!: string | null;

  @Field(() => String, { nullable: true, description: 'The email that they enrolled with.' })
  email!: string | null;

  @Field(() => String, { nullable: true, description: 'The phone that they enrolled with.' })
  phone!: string | null;

  @Field(() => String, { nullable: true, description: 'What they wrote when they enrolled.' })
  message!: string | null;
}
