export const statements: string[] = [
  `CREATE TABLE "class_enrollment" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "event_id" uuid NOT NULL,
    "person_id" uuid NOT NULL,
    "account_id" uuid,
    "is_by_office" boolean NOT NULL DEFAULT false,
    "email" text,
    "phone" text,
    "wants_texts" boolean NOT NULL DEFAULT false,
    "language" text NOT NULL,
    "message" text,
    "is_reminded" boolean NOT NULL DEFAULT false,
    "is_withdrawn" boolean NOT NULL DEFAULT false,
    "completed_on" date,
    CONSTRAINT "class_enrollment_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "class_enrollment_event_id_idx" ON "class_enrollment"  ("event_id")`,
  `CREATE INDEX "class_enrollment_person_id_idx" ON "class_enrollment"  ("person_id")`,
  `CREATE INDEX "class_enrollment_account_id_idx" ON "class_enrollment"  ("account_id")`,
  `CREATE TABLE "class_attendance" (
    "enrollment_id" uuid NOT NULL,
    "date_id" uuid NOT NULL,
    CONSTRAINT "class_attendance_pkey" PRIMARY KEY ("enrollment_id", "date_id")
  )`,
  `CREATE INDEX "class_attendance_date_id_idx" ON "class_attendance"  ("date_id")`,
  `CREATE TABLE "class_material" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "version" integer NOT NULL DEFAULT '1',
    "event_id" uuid NOT NULL,
    "title" jsonb NOT NULL,
    "notes" jsonb NOT NULL,
    "link" text,
    "document_id" uuid,
    CONSTRAINT "class_material_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "class_material_event_id_idx" ON "class_material"  ("event_id")`,
  `CREATE INDEX "class_material_document_id_idx" ON "class_material"  ("document_id")`,
  `CREATE TABLE "fish_fry_order" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "date_id" uuid NOT NULL,
    "number" integer NOT NULL,
    "status" text NOT NULL,
    "source" text NOT NULL,
    "request_key" text,
    "lines" jsonb NOT NULL,
    "plates" integer NOT NULL,
    "total_cents" integer NOT NULL,
    "pickup_time" text,
    "person_id" uuid,
    "account_id" uuid,
    "name" text NOT NULL DEFAULT '',
    "email" text,
    "phone" text,
    "wants_texts" boolean NOT NULL DEFAULT false,
    "language" text NOT NULL,
    "message" text,
    "payment_id" uuid,
    "cash_paid_at" TIMESTAMP WITH TIME ZONE,
    "picked_up_at" TIMESTAMP WITH TIME ZONE,
    "was_moved" boolean NOT NULL DEFAULT false,
    "is_reminded" boolean NOT NULL DEFAULT false,
    CONSTRAINT "fish_fry_order_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "fish_fry_order_person_id_idx" ON "fish_fry_order"  ("person_id")`,
  `CREATE INDEX "fish_fry_order_account_id_idx" ON "fish_fry_order"  ("account_id")`,
  `CREATE UNIQUE INDEX "fish_fry_order_date_id_number_idx" ON "fish_fry_order"  ("date_id", "number")`,
  `CREATE TABLE "fish_fry_menu" (
    "id" uuid NOT NULL,
    "version" integer NOT NULL DEFAULT '1',
    "pickup_minutes" integer NOT NULL DEFAULT '30',
    "plates_per_pickup" integer,
    "closes_hours_before" integer,
    "payment_choice" text NOT NULL DEFAULT 'either',
    CONSTRAINT "fish_fry_menu_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE TABLE "fish_fry_item" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "event_id" uuid NOT NULL,
    "position" integer NOT NULL,
    "name" jsonb NOT NULL,
    "description" jsonb NOT NULL,
    "price_cents" integer NOT NULL,
    "is_plate" boolean NOT NULL,
    "stock" integer,
    CONSTRAINT "fish_fry_item_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "fish_fry_item_event_id_idx" ON "fish_fry_item"  ("event_id")`,
  `CREATE TABLE "fish_fry_paper_totals" (
    "id" uuid NOT NULL,
    "orders" integer NOT NULL,
    "plates" integer NOT NULL,
    "cash_cents" integer NOT NULL,
    "online_cents" integer NOT NULL,
    CONSTRAINT "fish_fry_paper_totals_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE TABLE "fish_fry_counter" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "date_id" uuid NOT NULL,
    CONSTRAINT "fish_fry_counter_date_id_key" UNIQUE ("date_id"),
    CONSTRAINT "fish_fry_counter_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE TABLE "fish_fry_photo" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "date_id" uuid NOT NULL,
    "image_id" uuid NOT NULL,
    CONSTRAINT "fish_fry_photo_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "fish_fry_photo_date_id_idx" ON "fish_fry_photo"  ("date_id")`,
  `CREATE INDEX "fish_fry_photo_image_id_idx" ON "fish_fry_photo"  ("image_id")`,
  `ALTER TABLE "class_enrollment" ADD CONSTRAINT "class_enrollment_event_id_fkey"
    FOREIGN KEY ("event_id") REFERENCES "event"("id")`,
  `ALTER TABLE "class_enrollment" ADD CONSTRAINT "class_enrollment_person_id_fkey"
    FOREIGN KEY ("person_id") REFERENCES "person"("id")`,
  `ALTER TABLE "class_enrollment" ADD CONSTRAINT "class_enrollment_account_id_fkey"
    FOREIGN KEY ("account_id") REFERENCES "account"("id") ON DELETE SET NULL`,
  `ALTER TABLE "class_attendance" ADD CONSTRAINT "class_attendance_enrollment_id_fkey"
    FOREIGN KEY ("enrollment_id") REFERENCES "class_enrollment"("id") ON DELETE CASCADE`,
  `ALTER TABLE "class_attendance" ADD CONSTRAINT "class_attendance_date_id_fkey"
    FOREIGN KEY ("date_id") REFERENCES "event_date"("id") ON DELETE CASCADE`,
  `ALTER TABLE "class_material" ADD CONSTRAINT "class_material_event_id_fkey"
    FOREIGN KEY ("event_id") REFERENCES "event"("id") ON DELETE CASCADE`,
  `ALTER TABLE "class_material" ADD CONSTRAINT "class_material_document_id_fkey"
    FOREIGN KEY ("document_id") REFERENCES "document"("id")`,
  `ALTER TABLE "fish_fry_order" ADD CONSTRAINT "fish_fry_order_date_id_fkey"
    FOREIGN KEY ("date_id") REFERENCES "event_date"("id")`,
  `ALTER TABLE "fish_fry_order" ADD CONSTRAINT "fish_fry_order_person_id_fkey"
    FOREIGN KEY ("person_id") REFERENCES "person"("id")`,
  `ALTER TABLE "fish_fry_order" ADD CONSTRAINT "fish_fry_order_account_id_fkey"
    FOREIGN KEY ("account_id") REFERENCES "account"("id") ON DELETE SET NULL`,
  `ALTER TABLE "fish_fry_order" ADD CONSTRAINT "fish_fry_order_payment_id_fkey"
    FOREIGN KEY ("payment_id") REFERENCES "payment"("id")`,
  `ALTER TABLE "fish_fry_menu" ADD CONSTRAINT "fish_fry_menu_id_fkey"
    FOREIGN KEY ("id") REFERENCES "event"("id") ON DELETE CASCADE`,
  `ALTER TABLE "fish_fry_item" ADD CONSTRAINT "fish_fry_item_event_id_fkey"
    FOREIGN KEY ("event_id") REFERENCES "event"("id") ON DELETE CASCADE`,
  `ALTER TABLE "fish_fry_paper_totals" ADD CONSTRAINT "fish_fry_paper_totals_id_fkey"
    FOREIGN KEY ("id") REFERENCES "event_date"("id") ON DELETE CASCADE`,
  `ALTER TABLE "fish_fry_counter" ADD CONSTRAINT "fish_fry_counter_date_id_fkey"
    FOREIGN KEY ("date_id") REFERENCES "event_date"("id") ON DELETE CASCADE`,
  `ALTER TABLE "fish_fry_photo" ADD CONSTRAINT "fish_fry_photo_date_id_fkey"
    FOREIGN KEY ("date_id") REFERENCES "event_date"("id") ON DELETE CASCADE`,
  `ALTER TABLE "fish_fry_photo" ADD CONSTRAINT "fish_fry_photo_image_id_fkey"
    FOREIGN KEY ("image_id") REFERENCES "image"("id")`,
];
