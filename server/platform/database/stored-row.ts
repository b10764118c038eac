import { Column, PrimaryGeneratedColumn } from 'typeorm';

export abstract class StoredRow {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  @Column('timestamptz', { default: () => 'now()' })
  createdAt!: Date;
}
