export const statements: string[] = [
  `ALTER TABLE "account" ADD "approval" text`,
  `ALTER TABLE "person" ADD "is_approved" boolean NOT NULL DEFAULT false`,
];
