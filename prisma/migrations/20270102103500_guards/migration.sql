-- The promises that the database keeps by itself, whatever code or SQL is run against it.

INSERT INTO "Head" (id, stamp, size, frontier, checkpoint) VALUES (1, 'empty', 0, '', '');
ALTER TABLE "Head" ADD CONSTRAINT "Head_is_single" CHECK (id = 1);
ALTER TABLE "Company" ADD CONSTRAINT "Company_is_single" CHECK (id = 'company');

CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE EXCEPTION '% on "%" is refused: %', TG_OP, TG_TABLE_NAME, TG_ARGV[0];
END $$;

-- The Record, and what it points to, only grow.
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON "Entry"
  EXECUTE FUNCTION refuse_change('the Record is append-only');
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON "Detail"
  EXECUTE FUNCTION refuse_change('the Record is append-only');
CREATE TRIGGER append_only BEFORE DELETE OR TRUNCATE ON "Head"
  EXECUTE FUNCTION refuse_change('the Record is append-only');
CREATE TRIGGER never_shrinks BEFORE UPDATE ON "Head" FOR EACH ROW WHEN (NEW.size < OLD.size)
  EXECUTE FUNCTION refuse_change('the Record is append-only');
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON "RegisterVersion"
  EXECUTE FUNCTION refuse_change('a version of the Register never changes');

-- An approval covers one revision's exact payload.
ALTER TABLE "Revision"
  ADD CONSTRAINT "Revision_hash_is_of_bytes" CHECK ("payloadHash" = encode(sha256(bytes), 'hex')),
  ADD CONSTRAINT "Revision_id_names_it" CHECK (id = "draftId" || '.' || number);
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON "Revision"
  EXECUTE FUNCTION refuse_change('a revision never changes');

CREATE FUNCTION check_approval() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF TG_OP = 'INSERT' THEN
    IF NOT EXISTS (SELECT FROM "Revision" WHERE id = NEW."revisionId" AND "payloadHash" = NEW."payloadHash") THEN
      RAISE EXCEPTION 'An approval must name a revision and its exact hash';
    END IF;
  ELSIF OLD."voidedAt" IS NOT NULL OR to_jsonb(NEW) - 'voidedAt' <> to_jsonb(OLD) - 'voidedAt' THEN
    RAISE EXCEPTION 'An approval can be voided once, and not otherwise changed';
  ELSIF EXISTS (SELECT FROM "Release" WHERE id = OLD."revisionId" AND OLD.id = ANY ("approvalIds")) THEN
    RAISE EXCEPTION 'An approval that has been used cannot be changed';
  END IF;
  RETURN NULL;
END $$;
CREATE TRIGGER is_sound AFTER INSERT OR UPDATE ON "Approval" FOR EACH ROW EXECUTE FUNCTION check_approval();
CREATE TRIGGER is_kept BEFORE DELETE OR TRUNCATE ON "Approval"
  EXECUTE FUNCTION refuse_change('an approval is voided, not removed');

-- An approval is used once, and expires. A release has its revision's id as its primary key, and an approval
-- belongs to one revision, so there is nowhere to use it a second time.
CREATE FUNCTION check_release() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF NOT EXISTS (
    SELECT FROM "Draft"
    WHERE id = NEW."draftId" AND id || '.' || revision = NEW.id AND "payloadHash" = NEW."payloadHash"
      AND "clearedBy" = CASE WHEN cardinality(NEW."approvalIds") > 0 THEN 'person' ELSE 'register' END
  ) THEN
    RAISE EXCEPTION 'Only the current revision of a cleared draft can be released';
  END IF;
  IF NEW.at >= NEW."expiresAt" OR cardinality(NEW."approvalIds") <> (
    SELECT count(*) FROM "Approval"
    WHERE id = ANY (NEW."approvalIds") AND "revisionId" = NEW.id AND "payloadHash" = NEW."payloadHash"
      AND "voidedAt" IS NULL AND "expiresAt" >= NEW."expiresAt"
  ) THEN
    RAISE EXCEPTION 'A release needs approvals of that very revision that are neither void nor expired';
  END IF;
  RETURN NULL;
END $$;
ALTER TABLE "Release" ADD CONSTRAINT "Release_lists_approvals" CHECK ("approvalIds" IS NOT NULL);
CREATE TRIGGER is_sound AFTER INSERT ON "Release" FOR EACH ROW EXECUTE FUNCTION check_release();
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON "Release"
  EXECUTE FUNCTION refuse_change('a clearance that has been used stays used');

CREATE TRIGGER never_reopens BEFORE UPDATE ON "Draft" FOR EACH ROW
  WHEN (NEW.revision < OLD.revision OR NEW.revision = OLD.revision
    AND NEW.state IN ('waiting', 'returned', 'cleared') AND OLD.state NOT IN ('waiting', 'returned', 'cleared'))
  EXECUTE FUNCTION refuse_change('a revision that has ended or been released cannot be opened again');

-- There is exactly one owner. Both checks wait for the end of the statement, so that one can hand over to another.
ALTER TABLE "Person"
  ADD CONSTRAINT "Person_one_owner" EXCLUDE (kind WITH =) WHERE (kind = 'owner') DEFERRABLE,
  ADD CONSTRAINT "Person_owner_is_active" CHECK (active OR kind <> 'owner');

CREATE FUNCTION check_owner_remains() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF NOT EXISTS (SELECT FROM "Person" WHERE kind = 'owner') THEN
    RAISE EXCEPTION 'There must always be an owner';
  END IF;
  RETURN NULL;
END $$;
CREATE TRIGGER owner_remains AFTER UPDATE OR DELETE ON "Person" FOR EACH ROW WHEN (OLD.kind = 'owner')
  EXECUTE FUNCTION check_owner_remains();
CREATE TRIGGER is_kept BEFORE TRUNCATE ON "Person" EXECUTE FUNCTION refuse_change('there must always be an owner');
