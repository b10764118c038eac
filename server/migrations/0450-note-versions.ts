export const statements: string[] = [`ALTER TABLE "person_note" ADD "version" integer NOT NULL DEFAULT 1`];
