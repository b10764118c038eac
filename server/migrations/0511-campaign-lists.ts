export const statements: string[] = [
  `ALTER TABLE "campaign" ADD "list_id" uuid, ADD "started_list" jsonb, ADD "missed_at" TIMESTAMP WITH TIME ZONE`,
  `CREATE INDEX "campaign_list_id_idx" ON "campaign" ("list_id")`,
  `ALTER TABLE "campaign" ADD CONSTRAINT "campaign_list_id_fkey"
    FOREIGN KEY ("list_id") REFERENCES "people_list"("id") ON DELETE SET NULL`,
];
