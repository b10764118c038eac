export const statements: string[] = [
  `CREATE TABLE "idempotency_key" (
    "id" text NOT NULL,
    "account_id" uuid,
    "request_digest" text NOT NULL,
    "attempt" uuid NOT NULL,
    "lease_ends_at" TIMESTAMP WITH TIME ZONE NOT NULL,
    "has_written" boolean NOT NULL DEFAULT false,
    "sealed_answer" text,
    "answer_expires_at" TIMESTAMP WITH TIME ZONE,
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL,
    CONSTRAINT "idempotency_key_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "idempotency_key_created_at_idx" ON "idempotency_key"  ("created_at")`,
];
