import { Column, Entity } from 'typeorm';
import { StoredRow } from '#platform/database/stored-row.ts';
import type { Rules } from '../rules.ts';

/** It holds rules and no members, so it is always current. */
@Entity('people_list')
export class PeopleList extends StoredRow {
  @Column('integer', { default: 1 })
  version!: number;

  @Column('text')
  name!: string;

  @Column('jsonb')
  rules!: Rules;
}
