-- CreateTable
CREATE TABLE "SelfCheck" (
    "id" INTEGER NOT NULL,
    "next" INTEGER NOT NULL,
    "clean" BOOLEAN NOT NULL,
    "passedAt" TIMESTAMPTZ(3),

    CONSTRAINT "SelfCheck_pkey" PRIMARY KEY ("id")
);

INSERT INTO "SelfCheck" (id, next, clean) VALUES (1, 0, true);
ALTER TABLE "SelfCheck" ADD CONSTRAINT "SelfCheck_is_single" CHECK (id = 1);

-- A detail can go only once a later erasure entry names its entry, and can never be changed.
DROP TRIGGER append_only ON "Detail";
CREATE TRIGGER append_only BEFORE UPDATE OR TRUNCATE ON "Detail"
  EXECUTE FUNCTION refuse_change('the Record is append-only');

CREATE FUNCTION check_details_erased() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  unnamed int[] := ARRAY(SELECT "entryId" FROM gone);
  erasure record;
BEGIN
  -- Newest first, since the entry is nearly always of the same commit.
  FOR erasure IN
    SELECT id, leaf FROM "Entry" WHERE type IN ('erasure.draft', 'erasure.person', 'erasure.mentions') ORDER BY id DESC
  LOOP
    unnamed := ARRAY(
      SELECT unnest(unnamed)
      EXCEPT SELECT named::int FROM json_array_elements_text(convert_from(erasure.leaf, 'UTF8')::json #> '{facts,entries}') named
      WHERE named::int < erasure.id
    );
    EXIT WHEN cardinality(unnamed) = 0;
  END LOOP;
  IF cardinality(unnamed) > 0 THEN
    RAISE EXCEPTION 'DELETE on "Detail" is refused: the Record is append-only, and no erasure names entry %', unnamed[1];
  END IF;
  RETURN NULL;
END $$;
CREATE TRIGGER only_erased AFTER DELETE ON "Detail" REFERENCING OLD TABLE AS gone
  FOR EACH STATEMENT EXECUTE FUNCTION check_details_erased();

-- A revision can lose its payload and context, once an erasure entry names it. Its hash stays.
ALTER TABLE "Revision"
  DROP CONSTRAINT "Revision_hash_is_of_bytes",
  ADD CONSTRAINT "Revision_hash_is_of_bytes"
    CHECK ("payloadHash" = encode(sha256(bytes), 'hex') OR bytes = '' AND context ? 'erased');
DROP TRIGGER append_only ON "Revision";
CREATE TRIGGER append_only BEFORE DELETE OR TRUNCATE ON "Revision"
  EXECUTE FUNCTION refuse_change('a revision never changes');

CREATE FUNCTION check_revision_erased() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF TG_OP = 'INSERT' OR NEW.bytes <> ''
    OR to_jsonb(NEW) - '{bytes,context}'::text[] <> to_jsonb(OLD) - '{bytes,context}'::text[]
    OR NOT EXISTS (
      SELECT FROM "Draft" d JOIN "Entry" e ON e."draftId" = d.id
      WHERE d.id = OLD."draftId" AND d.state NOT IN ('waiting', 'returned', 'cleared', 'sending')
        AND e.type = 'erasure.draft' AND leaf_fact(e.leaf, 'revision')::int >= OLD.number
        AND NEW.context = jsonb_build_object('evidence', '[]'::jsonb, 'erased', d.kind)
    )
  THEN
    RAISE EXCEPTION '% on "Revision" is refused: a revision never changes, short of a recorded erasure', TG_OP;
  END IF;
  RETURN NULL;
END $$;
CREATE TRIGGER only_erased AFTER UPDATE ON "Revision" FOR EACH ROW EXECUTE FUNCTION check_revision_erased();
CREATE TRIGGER never_born_erased AFTER INSERT ON "Revision" FOR EACH ROW WHEN (NEW.bytes = '')
  EXECUTE FUNCTION check_revision_erased();

-- Which attachments a payload names. Keys are sorted, so an e-mail with any starts like this and others pay nothing.
CREATE FUNCTION attachments_of(bytes bytea) RETURNS jsonb LANGUAGE sql IMMUTABLE PARALLEL SAFE
  RETURN jsonb_path_query_array(convert_from(bytes, 'UTF8')::jsonb, '$.payload.attachments[*].sha256');
CREATE INDEX "Revision_attachments" ON "Revision" USING gin (attachments_of(bytes)) WITH (fastupdate = off)
  WHERE substr(bytes, 1, 26) = '{"payload":{"attachments":'::bytea;

-- What an approver was shown can name a recipient, so it goes with the revision's content.
DROP TRIGGER is_sound ON "Approval";
CREATE TRIGGER is_sound AFTER INSERT ON "Approval" FOR EACH ROW EXECUTE FUNCTION check_approval();
CREATE TRIGGER stays_sound AFTER UPDATE ON "Approval" FOR EACH ROW WHEN (NEW.holds IS NOT DISTINCT FROM OLD.holds)
  EXECUTE FUNCTION check_approval();

CREATE FUNCTION check_approval_erased() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF NEW.holds IS DISTINCT FROM '{}' OR to_jsonb(NEW) - 'holds' <> to_jsonb(OLD) - 'holds'
    OR NOT EXISTS (SELECT FROM "Revision" WHERE id = OLD."revisionId" AND bytes = '')
  THEN
    RAISE EXCEPTION 'An approval can be voided once, and not otherwise changed';
  END IF;
  RETURN NULL;
END $$;
CREATE TRIGGER only_erased AFTER UPDATE ON "Approval" FOR EACH ROW WHEN (NEW.holds IS DISTINCT FROM OLD.holds)
  EXECUTE FUNCTION check_approval_erased();
