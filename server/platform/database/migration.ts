import type { MigrationInterface, QueryRunner } from 'typeorm';

/** A file in server/migrations exports its SQL as `statements`. The number in its name gives its order. */
export interface MigrationFile {
  statements: string[];
}

export type MigrationClass = new () => MigrationInterface;

export function migrationClass(fileName: string, { statements }: MigrationFile): MigrationClass {
  const [, number = '', subject = ''] = /^(\d+)-([\w-]+)\./.exec(fileName) ?? [];
  return class {
    // TypeORM orders migrations by the 13 digits that end their names.
    name = `${subject}-${number.padStart(13, '0')}`;

    async up(runner: QueryRunner): Promise<void> {
      for (const statement of statements) await runner.query(statement);
    }

    down(): Promise<void> {
      return Promise.reject(new Error('Migrations only go forward'));
    }
  };
}
