import { Arg, Ctx, Field, ID, Int, Mutation, ObjectType, Query, Resolver, type ClassType } from 'type-graphql';
import type { Scope } from '#platform/access/actor.ts';
import type { Context } from '#platform/context.ts';
import { Scoped } from './access-directives.ts';
import { Payload } from './payload.ts';
import { VersionArg } from './publishing.ts';

export interface EditActions<Row, Input> {
  find?: (ctx: Context, id: string) => Promise<Row | null>;
  create: (ctx: Context, input: Input) => Promise<Row>;
  update: (ctx: Context, id: string, input: Input, version?: number | null) => Promise<Row>;
  remove: (ctx: Context, id: string) => Promise<void>;
  move?: (ctx: Context, id: string, position: number) => Promise<void>;
}

type Operation = [name: string, description: string];

interface Options<Input extends object> {
  scope: Scope;
  type: ClassType;
  input: ClassType<Input>;
  /** The type that a create or an update answers with, and its field that holds the row. */
  payload: [name: string, field: string];
  find?: Operation;
  create?: Operation;
  update: Operation;
  move?: Operation;
  remove: Operation;
}

/** The root fields that edit one kind of row. An operation that is not named is left out of the schema. */
export function editResolvers<Input extends object>(
  actions: EditActions<object, NoInfer<Input>>,
  { scope, type, input: inputType, payload: [payloadName, field], ...operations }: Options<Input>,
): { resolver: new () => object; payload: ClassType } {
  @ObjectType(payloadName, { description: 'The outcome of adding or changing something.' })
  class RowPayload extends Payload {
    @Field(() => type, { name: field, nullable: true, description: 'As it now stands.' })
    row?: object;
  }

  const expose =
    (operation: Operation | undefined, returns: ClassType, root = Mutation): MethodDecorator =>
    (...method) => {
      if (!operation) return;
      const [name, description] = operation;
      Scoped(scope)(...method);
      root(() => returns, { name, description, nullable: root === Query })(...method);
    };

  @Resolver()
  class EditResolver {
    @expose(operations.find, type, Query)
    find(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<object | null> | undefined {
      return actions.find?.(ctx, id);
    }

    @expose(operations.create, RowPayload)
    async create(@Ctx() ctx: Context, @Arg('input', () => inputType) input: Input): Promise<RowPayload> {
      return { row: await actions.create(ctx, input) };
    }

    @expose(operations.update, RowPayload)
    async update(
      @Ctx() ctx: Context,
      @Arg('id', () => ID) id: string,
      @Arg('input', () => inputType) input: Input,
      @VersionArg() version?: number | null,
    ): Promise<RowPayload> {
      return { row: await actions.update(ctx, id, input, version) };
    }

    @expose(operations.move, Payload)
    async move(
      @Ctx() ctx: Context,
      @Arg('id', () => ID) id: string,
      @Arg('position', () => Int) position: number,
    ): Promise<void> {
      await actions.move?.(ctx, id, position);
    }

    @expose(operations.remove, Payload)
    remove(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<void> {
      return actions.remove(ctx, id);
    }
  }

  return { resolver: EditResolver, payload: RowPayload };
}
