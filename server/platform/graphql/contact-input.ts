import { Field, InputType } from 'type-graphql';

@InputType({ description: 'What every public form asks.' })
export class ContactInput {
  @Field(() => String, { description: 'Given names.' })
  firstName!: string;

  @Field(() => String, { description: 'Family names.' })
  lastName!: string;

  @Field(() => String, { nullable: true, description: 'This or `phone` is needed.' })
  email?: string | null;

  @Field(() => String, { nullable: true, description: 'In any usual spelling.' })
  phone?: string | null;

  @Field(() => Boolean, {
    defaultValue: false,
    description: 'The person ticked the box that agrees to church news by text.',
  })
  wantsTexts!: boolean;

  @Field(() => String, { nullable: true, description: 'Anything that they want to say, in up to 2,000 characters.' })
  message?: string | null;

  @Field(() => String, { nullable: true, description: 'Leave it out. A form that fills it in is held as spam.' })
  website?: string | null;
}
