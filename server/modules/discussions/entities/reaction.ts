import { Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { Account } from '#modules/identity';
import { Post } from './post.ts';

export const REACTIONS = ['like', 'love', 'amen'] as const;
export type ReactionKind = (typeof REACTIONS)[number];

@Entity('discussion_reaction')
export class Reaction {
  @ForeignKey(() => Post, { onDelete: 'CASCADE' })
  @PrimaryColumn('uuid')
  postId!: string;

  @Index()
  @ForeignKey(() => Account, { onDelete: 'CASCADE' })
  @PrimaryColumn('uuid')
  accountId!: string;

  @PrimaryColumn('text')
  kind!: ReactionKind;
}
