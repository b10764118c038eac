import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A number that said STOP. It belongs to the number, so it outlasts merges, imports and deleted people. */
@Entity('text_stop')
export class TextStop {
  @PrimaryColumn('text')
  phone!: string;

  @Column('timestamptz', { default: () => 'now()' })
  createdAt!: Date;
}
