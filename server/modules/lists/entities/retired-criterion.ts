import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Scope } from '#platform/access/actor.ts';

/** A field that was deleted. The lists and messages that used it stay with those who could last see it. */
@Entity('retired_criterion')
export class RetiredCriterion {
  @PrimaryColumn('text')
  key!: string;

  @Column('text', { array: true })
  scopes!: Scope[];
}
