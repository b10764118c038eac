import { Field, InputType, Int } from 'type-graphql';
import { PublishingInput } from '#platform/graphql/publishing.ts';
import { Day } from '#platform/graphql/scalars.ts';
import { TranslationInput } from '#platform/graphql/translated.ts';

@InputType('VolunteerOpportunityInput', { description: 'A way to serve. Omitted means unchanged; null clears.' })
export class OpportunityInput {
  @Field(() => TranslationInput, { nullable: true, description: 'Needed for a new one.' })
  title?: TranslationInput | null;

  @Field(() => TranslationInput, { nullable: true, description: 'What volunteers do.' })
  description?: TranslationInput | null;

  @Field(() => TranslationInput, { nullable: true, description: 'Where they go. Everyone sees it.' })
  location?: TranslationInput | null;

  @Field(() => String, { nullable: true, description: 'The email or phone that the coordinator signs in with.' })
  coordinator?: string | null;

  @Field(() => PublishingInput, { nullable: true, description: 'Omitted, a new one is published at once.' })
  publishing?: PublishingInput | null;
}

@InputType('VolunteerShiftInput', {
  description: 'A new shift needs every field. In an update, omitted means unchanged.',
})
export class ShiftInput {
  @Field(() => Day, { nullable: true, description: 'Today or later.' })
  day?: string | null;

  @Field(() => String, { nullable: true, description: "On the church's wall clock, such as `09:00` or `9 AM`." })
  startTime?: string | null;

  @Field(() => String, { nullable: true, description: 'Later on the same day.' })
  endTime?: string | null;

  @Field(() => Int, { nullable: true, description: 'How many volunteers it takes, from 1 to 200.' })
  places?: number | null;
}
