export const statements: string[] = [`ALTER TABLE "audit_entry" ADD "spanish_subject" text`];
