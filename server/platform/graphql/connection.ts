import { ArgsType, Field, Int, ObjectType, UseMiddleware, type ClassType } from 'type-graphql';
import { LARGEST_PAGE, type PageEdges, type PageRequest } from '#platform/database/paging.ts';

@ArgsType()
export class PageArgs implements PageRequest {
  @Field(() => Int, { defaultValue: 25, description: `How many rows, from 1 to ${LARGEST_PAGE}.` })
  first!: number;

  @Field(() => String, { nullable: true, description: 'An `endCursor`, to get the page that follows it.' })
  after?: string | null;

  @Field(() => String, { nullable: true, description: 'A `startCursor`, to get the page that precedes it.' })
  before?: string | null;
}

@ArgsType()
export class SearchArgs extends PageArgs {
  @Field(() => String, { nullable: true, description: 'Words to find, in any order, case or accents.' })
  search?: string | null;
}

@ObjectType({ description: 'Where a page stands in its list.' })
class PageInfo implements PageEdges {
  @Field(() => Boolean, { description: 'Whether rows follow this page.' })
  hasNextPage!: boolean;

  @Field(() => Boolean, { description: 'Whether rows precede this page.' })
  hasPreviousPage!: boolean;

  @Field(() => String, { nullable: true, description: 'Pass as `before` for the previous page.' })
  startCursor!: string | null;

  @Field(() => String, { nullable: true, description: 'Pass as `after` for the next page.' })
  endCursor!: string | null;
}

/** The API type of a `Page` from `paginate`. Call it once for each node type. */
export function connectionOf(nodeName: string, node: ClassType): ClassType {
  @ObjectType(`${nodeName}Connection`, { description: `One page of a list of ${nodeName} rows.` })
  class Connection {
    @Field(() => [node], { description: 'The rows of this page.' })
    nodes!: unknown[];

    @Field(() => PageInfo, { description: 'How to reach the pages beside it.' })
    pageInfo!: PageInfo;

    @Field(() => Int, { description: 'How many rows the whole list has.' })
    @UseMiddleware(async (_: unknown, next: () => Promise<unknown>) => ((await next()) as () => Promise<number>)())
    totalCount!: () => Promise<number>;
  }
  return Connection;
}
