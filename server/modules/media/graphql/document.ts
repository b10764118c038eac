import { Ctx, Field, FieldResolver, ID, Int, Mutation, ObjectType, Resolver, Root } from 'type-graphql';
import type { Context } from '#platform/context.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { FileArg } from '#platform/graphql/file-arg.ts';
import { DOCUMENT_FILE, documentPath, uploadDocument } from '../actions/documents.ts';
import type { StoredDocument } from '../entities/document.ts';
import type { FileUpload } from '../upload.ts';

/** Whoever reaches one can download it, so a field returns a closed document only to an allowed caller. */
@ObjectType('Document', { description: 'An uploaded PDF or office file.' })
export class DocumentType {
  @Field(() => ID, { description: 'Identifies the document.' })
  id!: string;

  @Field(() => String, { description: 'The name that it is downloaded under.' })
  name!: string;

  @Field(() => String, { description: 'What its content is, such as `pdf` or `docx`.' })
  format!: string;

  @Field(() => Int, { description: 'In bytes.' })
  size!: number;
}

@ObjectType({ description: 'The outcome of uploading a document.' })
export class DocumentPayload extends Payload {
  @Field(() => DocumentType, { nullable: true, description: 'The stored document.' })
  document?: DocumentType;
}

@Resolver(() => DocumentType)
export class DocumentResolver {
  @FieldResolver(() => String, {
    description: "Its path on this site. A draft's lasts 40 to 60 minutes, and a class's half an hour.",
  })
  url(@Ctx() ctx: Context, @Root() document: StoredDocument): Promise<string> {
    return documentPath(ctx, document);
  }

  @Scoped('admin:content')
  @Mutation(() => DocumentPayload, {
    description: 'Stores a PDF or office file of up to 25 MB, to be a handout. Use its id within a day.',
  })
  async documentUpload(@Ctx() ctx: Context, @FileArg(DOCUMENT_FILE) file: FileUpload): Promise<DocumentPayload> {
    return { document: await uploadDocument(ctx, file, { isClosed: false }) };
  }
}
