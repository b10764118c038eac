export const statements: string[] = [
  `CREATE TABLE "group_reader" (
    "item_id" uuid NOT NULL,
    "account_id" uuid NOT NULL,
    "group_id" uuid NOT NULL,
    CONSTRAINT "group_reader_pkey" PRIMARY KEY ("item_id", "account_id", "group_id")
  )`,
  `CREATE INDEX "group_reader_group_id_idx" ON "group_reader"  ("group_id")`,
  `CREATE INDEX "group_reader_account_id_group_id_idx" ON "group_reader"  ("account_id", "group_id")`,
  `ALTER TABLE "group_invitation" ADD "host_id" uuid`,
  `ALTER TABLE "prayer" ADD "is_shared_with_pastors" boolean NOT NULL DEFAULT false`,
  `ALTER TABLE "prayer" ADD "earlier_circle" text`,
  `ALTER TABLE "prayer_entry" ADD "is_shared_with_pastors" boolean NOT NULL DEFAULT false`,
  `CREATE INDEX "group_invitation_host_id_idx" ON "group_invitation"  ("host_id")`,
  `ALTER TABLE "group_reader" ADD CONSTRAINT "group_reader_account_id_fkey"
    FOREIGN KEY ("account_id") REFERENCES "account"("id") ON DELETE CASCADE`,
  `ALTER TABLE "group_reader" ADD CONSTRAINT "group_reader_group_id_fkey"
    FOREIGN KEY ("group_id") REFERENCES "study_group"("id") ON DELETE CASCADE`,
  `ALTER TABLE "group_invitation" ADD CONSTRAINT "group_invitation_host_id_fkey"
    FOREIGN KEY ("host_id") REFERENCES "account"("id") ON DELETE SET NULL`,

  // What a group has shared so far stays with those who are in it now.
  `INSERT INTO group_reader (item_id, account_id, group_id)
    SELECT item.id, account.id, tie.group_id FROM (
      SELECT id, group_id::text FROM discussion_topic
      UNION SELECT id, group_id::text FROM prayer
      UNION SELECT prayer_id, circle FROM prayer_entry
    ) item
    JOIN group_membership tie ON tie.group_id::text = item.group_id AND tie.standing = 'current'
    JOIN account USING (person_id)`,

  // No author was asked for leave, but one who sent a request back to the pastors for review is waiting for them.
  `UPDATE prayer SET is_shared_with_pastors = true WHERE audience = 'group' AND review = 'waiting'`,

  // No moderator comes to an update whose request has left the wall.
  `UPDATE prayer_entry SET is_approved = true, circle = coalesce(prayer.group_id::text, prayer.audience) FROM prayer
    WHERE prayer.id = prayer_id AND NOT is_approved AND prayer.audience IN ('group', 'pastors')`,

  `CREATE FUNCTION erase_topic_title() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      UPDATE discussion_topic SET title = '' WHERE id = OLD.topic_id;
      RETURN NULL;
    END $$`,
  `CREATE TRIGGER discussion_opening_emptied AFTER UPDATE OF body ON discussion_post
    FOR EACH ROW WHEN (NEW.is_opening AND NEW.body = '') EXECUTE FUNCTION erase_topic_title()`,
  `CREATE TRIGGER discussion_opening_deleted AFTER DELETE ON discussion_post
    FOR EACH ROW WHEN (OLD.is_opening) EXECUTE FUNCTION erase_topic_title()`,
  `UPDATE discussion_topic topic SET title = ''
    WHERE NOT EXISTS (SELECT FROM discussion_post WHERE topic_id = topic.id AND is_opening AND body <> '')`,
  `UPDATE discussion_report SET quote = ''
    WHERE settled_at IS NOT NULL AND post_id IN (SELECT id FROM discussion_post WHERE body = '')`,
];
