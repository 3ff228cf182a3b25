-- CreateTable
CREATE TABLE "IndexCursor" (
    "id" INTEGER NOT NULL,
    "size" INTEGER NOT NULL,
    "day" TEXT NOT NULL,

    CONSTRAINT "IndexCursor_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Posting" (
    "block" INTEGER NOT NULL,
    "term" TEXT NOT NULL,
    "entries" BYTEA NOT NULL,

    CONSTRAINT "Posting_pkey" PRIMARY KEY ("block","term")
);

-- CreateTable
CREATE TABLE "Tally" (
    "mark" TEXT NOT NULL,
    "day" TEXT NOT NULL,
    "count" INTEGER NOT NULL,
    "first" INTEGER NOT NULL,

    CONSTRAINT "Tally_pkey" PRIMARY KEY ("mark","day")
);

-- CreateTable
CREATE TABLE "Run" (
    "id" TEXT NOT NULL,
    "agentId" TEXT NOT NULL,
    "runId" TEXT NOT NULL,
    "stopOnDecision" BOOLEAN NOT NULL,
    "steps" INTEGER NOT NULL,
    "openedAt" TIMESTAMPTZ(3) NOT NULL,
    "closedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Run_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Tally_day_idx" ON "Tally"("day");

INSERT INTO "IndexCursor" (id, size, day) VALUES (1, 0, '');
ALTER TABLE "IndexCursor" ADD CONSTRAINT "IndexCursor_is_single" CHECK (id = 1);

-- In byte order, the words that share a beginning lie together whatever the database's locale.
ALTER TABLE "Posting" ALTER COLUMN term TYPE text COLLATE "C";
-- Room for the newest block's rows to be rewritten in place.
ALTER TABLE "Posting" SET (fillfactor = 80);

-- Finds the notes on an entry and the steps of a run from the leaves themselves. Other entries pay nothing.
CREATE FUNCTION leaf_fact(leaf bytea, fact text) RETURNS text LANGUAGE sql IMMUTABLE PARALLEL SAFE
  RETURN substring(encode(leaf, 'escape') FROM '"' || fact || '":"?(\w+)');
CREATE INDEX "Entry_notes" ON "Entry" (leaf_fact(leaf, 'about')) WHERE type IN ('note.added', 'note.correction');
CREATE INDEX "Entry_runs" ON "Entry" (leaf_fact(leaf, 'run')) WHERE type IN ('run.opened', 'run.step');

CREATE TRIGGER never_reopens BEFORE UPDATE ON "Run" FOR EACH ROW
  WHEN (OLD."closedAt" IS NOT NULL AND NEW."closedAt" IS DISTINCT FROM OLD."closedAt")
  EXECUTE FUNCTION refuse_change('a closed run stays closed');
