import { Arg, Ctx, Field, ID, Mutation, ObjectType, Resolver } from 'type-graphql';
import type { Context } from '#platform/context.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { VersionArg } from '#platform/graphql/publishing.ts';
import { addNote, deleteNote, updateNote } from '../actions/notes.ts';
import { NoteInput } from './inputs.ts';
import { NoteType } from './record-types.ts';

@ObjectType('PersonNotePayload', { description: 'The outcome of adding or changing a note about a person.' })
class NotePayload extends Payload {
  @Field(() => NoteType, { nullable: true, description: 'The note as it now stands.' })
  note?: NoteType;
}

@Resolver()
export class NoteResolver {
  @Scoped('admin:people')
  @Mutation(() => NotePayload, { description: 'Adds a note about a person.' })
  async personNoteCreate(
    @Ctx() ctx: Context,
    @Arg('personId', () => ID) personId: string,
    @Arg('input', () => NoteInput) input: NoteInput,
  ): Promise<NotePayload> {
    return { note: await addNote(ctx, personId, input) };
  }

  @Scoped('admin:people')
  @Mutation(() => NotePayload, { description: 'Changes a note’s words, or who sees it.' })
  async personNoteUpdate(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => NoteInput) input: NoteInput,
    @VersionArg() version?: number | null,
  ): Promise<NotePayload> {
    return { note: await updateNote(ctx, id, input, version) };
  }

  @Scoped('admin:people')
  @Mutation(() => Payload, { description: 'Removes a note for good.' })
  personNoteDelete(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<void> {
    return deleteNote(ctx, id);
  }
}
