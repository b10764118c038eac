import { Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { Person } from '#modules/people';

/** Someone whose first-visit steps were started. It outlives the steps, so that they never start again. */
@Entity('first_visit')
export class FirstVisit {
  @ForeignKey(() => Person, { onDelete: 'CASCADE' })
  @PrimaryColumn('uuid')
  personId!: string;
}
