import { Arg, Args, Ctx, Field, ID, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import { EventInput, ScheduleInput } from '#modules/events';
import { DocumentPayload, uploadDocument, DOCUMENT_FILE, type FileUpload } from '#modules/media';
import { PhonedInInput } from '#modules/signups';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { ExportPayload, FileFormatEnum } from '#platform/files/spreadsheet/graphql.ts';
import type { FileFormat } from '#platform/files/spreadsheet/write-file.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { connectionOf, PageArgs } from '#platform/graphql/connection.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { VersionArg } from '#platform/graphql/publishing.ts';
import { FileArg } from '#platform/graphql/file-arg.ts';
import { enrollByOffice, removeStudent } from '../actions/enroll.ts';
import { addMaterial, deleteMaterial, updateMaterial } from '../actions/materials.ts';
import { exportTerm, markCompletion, markStudent } from '../actions/progress.ts';
import { createTerm } from '../actions/terms.ts';
import { findTerm, listTerms } from '../queries/terms.ts';
import { MaterialInput } from './inputs.ts';
import { AdminMaterialType, AdminTermType, StudentType } from './types.ts';

const TermConnection = connectionOf('AdminClassTerm', AdminTermType);

@ObjectType({ description: 'The outcome of adding a term.' })
class ClassTermPayload extends Payload {
  @Field(() => AdminTermType, { nullable: true, description: 'The new term.' })
  term?: AdminTermType;
}

@ObjectType({ description: 'The outcome of enrolling someone.' })
class ClassStudentPayload extends Payload {
  @Field(() => StudentType, { nullable: true, description: 'Their enrollment.' })
  student?: StudentType;
}

@ObjectType({ description: 'The outcome of adding or changing a material.' })
class ClassMaterialPayload extends Payload {
  @Field(() => AdminMaterialType, { nullable: true, description: 'As it now stands.' })
  material?: AdminMaterialType;
}

@Resolver()
export class TeachingResolver {
  @Scoped('admin:events')
  @Query(() => TermConnection, { description: 'Every term, drafts included, the latest first.' })
  adminClassTerms(@Ctx() ctx: Context, @Args(() => PageArgs) page: PageArgs): Promise<Page<AdminTermType>> {
    return listTerms(ctx, page);
  }

  @Scoped('admin:events')
  @Query(() => AdminTermType, { nullable: true, description: 'One term, published or not.' })
  adminClassTerm(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<AdminTermType | null> {
    return findTerm(ctx, id);
  }

  @Scoped('admin:events')
  @Mutation(() => ClassTermPayload, {
    description: 'Adds a term, which must have an end. The event mutations change, copy, publish and cancel it.',
  })
  async classTermCreate(
    @Ctx() ctx: Context,
    @Arg('input', () => EventInput) input: EventInput,
    @Arg('schedule', () => ScheduleInput) schedule: ScheduleInput,
  ): Promise<ClassTermPayload> {
    return { term: await createTerm(ctx, input, schedule) };
  }

  @Scoped('admin:events')
  @Mutation(() => ClassStudentPayload, {
    description: 'Enrolls someone, even in a term that is full or over. Again, it resends their link.',
  })
  async classStudentAdd(
    @Ctx() ctx: Context,
    @Arg('termId', () => ID) termId: string,
    @Arg('input', () => PhonedInInput) input: PhonedInInput,
  ): Promise<ClassStudentPayload> {
    return { student: await enrollByOffice(ctx, termId, input) };
  }

  @Scoped('admin:events')
  @Mutation(() => Payload, { description: 'Withdraws someone, which closes the materials to them.' })
  classStudentRemove(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<void> {
    return removeStudent(ctx, id);
  }

  @Scoped('admin:events')
  @Mutation(() => Payload, { description: 'Records whether someone came to a meeting.' })
  classAttendanceMark(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('dateId', () => ID) dateId: string,
    @Arg('isPresent', () => Boolean) isPresent: boolean,
  ): Promise<void> {
    return markStudent(ctx, id, dateId, isPresent);
  }

  @Scoped('admin:events')
  @Mutation(() => Payload, {
    description: 'Records whether someone completed the class, which shows on their timeline.',
  })
  classCompletionMark(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('isCompleted', () => Boolean) isCompleted: boolean,
  ): Promise<void> {
    return markCompletion(ctx, id, isCompleted);
  }

  @Scoped('admin:events')
  @Mutation(() => ExportPayload, { description: "A term's class list, with attendance." })
  async classTermExport(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('format', () => FileFormatEnum) format: FileFormat,
  ): Promise<ExportPayload> {
    return { file: await exportTerm(ctx, id, format) };
  }

  @Scoped('admin:events')
  @Mutation(() => DocumentPayload, {
    description: 'Stores a PDF or office file of up to 25 MB for those enrolled. Use its id within a day.',
  })
  async classFileUpload(@Ctx() ctx: Context, @FileArg(DOCUMENT_FILE) file: FileUpload): Promise<DocumentPayload> {
    return { document: await uploadDocument(ctx, file, { isClosed: true }) };
  }

  @Scoped('admin:events')
  @Mutation(() => ClassMaterialPayload, { description: 'Adds notes, a file or a link to a term.' })
  async classMaterialCreate(
    @Ctx() ctx: Context,
    @Arg('termId', () => ID) termId: string,
    @Arg('input', () => MaterialInput) input: MaterialInput,
  ): Promise<ClassMaterialPayload> {
    return { material: await addMaterial(ctx, termId, input) };
  }

  @Scoped('admin:events')
  @Mutation(() => ClassMaterialPayload, { description: 'Changes a material.' })
  async classMaterialUpdate(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => MaterialInput) input: MaterialInput,
    @VersionArg() version?: number | null,
  ): Promise<ClassMaterialPayload> {
    return { material: await updateMaterial(ctx, id, input, version) };
  }

  @Scoped('admin:events')
  @Mutation(() => Payload, { description: 'Removes a material and its file.' })
  classMaterialDelete(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<void> {
    return deleteMaterial(ctx, id);
  }
}
