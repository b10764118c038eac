import { Ctx, FieldResolver, ID, Resolver, Root } from 'type-graphql';
import { isPublished, type ChurchEvent } from '#modules/events';
import { DocumentType, loadDocument } from '#modules/media';
import { loadPerson, personName } from '#modules/people';
import { loadSignups } from '#modules/signups';
import type { Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import type { Enrollment } from '../entities/enrollment.ts';
import type { Material } from '../entities/material.ts';
import { attendedIds } from '../queries/enrollments.ts';
import { loadMaterials } from '../queries/terms.ts';
import { AdminMaterialType, AdminTermType, StudentType, TermType } from './types.ts';

@Resolver(() => AdminTermType)
export class AdminTermFields {
  @FieldResolver(() => TermType, { description: 'Its event and meetings.' })
  term(@Root() term: ChurchEvent): TermType {
    return term;
  }

  @FieldResolver(() => Boolean, { description: 'Whether guests see it.' })
  isPublished(@Ctx() { now }: Context, @Root() term: ChurchEvent): boolean {
    return isPublished(term, now);
  }

  @FieldResolver(() => [StudentType], { description: 'Everyone enrolled, by name.' })
  students(@Ctx() ctx: Context, @Root() { id }: ChurchEvent): Promise<StudentType[]> {
    return loadSignups<Enrollment>(ctx, id, 'confirmed');
  }

  @FieldResolver(() => [StudentType], { description: 'Those who wait for a place, the next first.' })
  waitlist(@Ctx() ctx: Context, @Root() { id }: ChurchEvent): Promise<StudentType[]> {
    return loadSignups<Enrollment>(ctx, id, 'waitlisted');
  }

  @FieldResolver(() => [AdminMaterialType], { description: 'Up to 100, in the order that they were added.' })
  materials(@Ctx() ctx: Context, @Root() { id }: ChurchEvent): Promise<AdminMaterialType[]> {
    return loadMaterials(ctx, id);
  }
}

@Resolver(() => StudentType)
export class StudentFields {
  @FieldResolver(() => String, { description: 'The name on their record.' })
  async name(@Ctx() ctx: Context, @Root() { personId }: Enrollment): Promise<string> {
    return personName(found(await loadPerson(ctx, found(personId))));
  }

  @FieldResolver(() => [ID], { description: 'The meetings that they came to.' })
  attendedIds(@Ctx() ctx: Context, @Root() { id }: Enrollment): Promise<string[]> {
    return attendedIds(ctx, id);
  }
}

@Resolver(() => AdminMaterialType)
export class AdminMaterialFields {
  @FieldResolver(() => DocumentType, { nullable: true, description: 'Its file.' })
  document(@Ctx() ctx: Context, @Root() { documentId }: Material): Promise<DocumentType | null> | null {
    return documentId ? loadDocument(ctx, documentId) : null;
  }
}
