import { Field, ObjectType } from 'type-graphql';
import type { Language } from '#platform/text/locale.ts';
import { passageName, passagePath, type Osis } from '../references/passage.ts';

@ObjectType('Passage', { description: 'A place in the Bible, whether or not its text is installed.' })
export class PassageType {
  @Field(() => String, { description: 'In OSIS form, such as `John.3.16-John.3.18`.' })
  osis!: string;

  @Field(() => String, { description: "In the request's language, such as `Juan 3:16–18`." })
  name!: string;

  @Field(() => String, { description: 'The page of this site that opens it.' })
  path!: string;
}

/** A stored passage as the API shows it. */
export function describePassage(osis: Osis, language: Language, translation?: string): PassageType {
  return { osis, name: passageName(osis, language), path: passagePath(osis, translation) };
}
