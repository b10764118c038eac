import { Field, ObjectType } from 'type-graphql';

@ObjectType('Passage', { description: 'A place in the Bible, whether or not its text is installed.' })
export class PassageType {
  @Field(() => String, { description: 'In OSIS form, such as `John.3.16-John.3.18`.' })
  osis!: string;

  @Field(() => String, { description: "In the request's language, such as `Juan 3:16–18`." })
  name!: string;

  @Field(() => String, { description: 'The page of this site that opens it.' })
  path!: string;
}
