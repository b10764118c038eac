import { Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { Account } from '#modules/identity';
import { Prayer } from './prayer.ts';

/** One member's "I prayed". Others only ever see the count. */
@Entity('intercession')
export class Intercession {
  @ForeignKey(() => Prayer, { onDelete: 'CASCADE' })
  @PrimaryColumn('uuid')
  prayerId!: string;

  @Index()
  @ForeignKey(() => Account, { onDelete: 'CASCADE' })
  @PrimaryColumn('uuid')
  accountId!: string;
}
