-- AlterTable
ALTER TABLE "Attempt" ADD COLUMN     "finding" TEXT,
ADD COLUMN     "lookUps" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "route" TEXT;

-- CreateTable
CREATE TABLE "Connector" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "host" TEXT NOT NULL,
    "address" TEXT NOT NULL,
    "lookUpAddress" TEXT,
    "secret" TEXT,
    "allowPrivate" BOOLEAN NOT NULL,
    "deduplicates" BOOLEAN NOT NULL,
    "version" INTEGER NOT NULL,
    "switchedOff" BOOLEAN NOT NULL,
    "changedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Connector_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Parked" (
    "id" TEXT NOT NULL,
    "scopes" TEXT[],
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Parked_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Precedent" (
    "id" TEXT NOT NULL,
    "draftId" TEXT NOT NULL,
    "revisionId" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "bucket" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Precedent_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Resource" (
    "id" TEXT NOT NULL,
    "version" TEXT,
    "superseded" TEXT[],
    "changedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Resource_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "AgentHook" (
    "id" TEXT NOT NULL,
    "host" TEXT NOT NULL,
    "address" TEXT NOT NULL,
    "secret" TEXT NOT NULL,
    "allowPrivate" BOOLEAN NOT NULL,
    "switchedOff" BOOLEAN NOT NULL,
    "fromEntry" INTEGER NOT NULL,
    "changedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "AgentHook_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "HookDelivery" (
    "id" INTEGER NOT NULL,
    "agentId" TEXT NOT NULL,
    "draftId" TEXT NOT NULL,
    "type" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "tries" JSONB NOT NULL,
    "delivered" BOOLEAN NOT NULL,
    "nextAt" TIMESTAMPTZ(3),

    CONSTRAINT "HookDelivery_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "HookCursor" (
    "id" INTEGER NOT NULL,
    "next" INTEGER NOT NULL,

    CONSTRAINT "HookCursor_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "Connector_name_key" ON "Connector"("name");

-- CreateIndex
CREATE INDEX "Parked_at_id_idx" ON "Parked"("at", "id");

-- CreateIndex
CREATE INDEX "Precedent_subject_idx" ON "Precedent"("subject");

-- CreateIndex
CREATE INDEX "Precedent_bucket_at_idx" ON "Precedent"("bucket", "at");

-- CreateIndex
CREATE INDEX "HookDelivery_agentId_id_idx" ON "HookDelivery"("agentId", "id");

-- CreateIndex
CREATE INDEX "HookDelivery_createdAt_idx" ON "HookDelivery"("createdAt");

-- CreateIndex
CREATE INDEX "HookDelivery_nextAt_idx" ON "HookDelivery"("nextAt") WHERE ("nextAt" IS NOT NULL);

-- CreateIndex
CREATE INDEX "Draft_leaveAt_idx" ON "Draft"("leaveAt") WHERE ((connector IS NOT NULL) AND (state = ANY (ARRAY['cleared'::"DraftState", 'sending'::"DraftState"])));

-- A receiver that finds the record changed has done nothing, so that draft may go back to its agent. Its
-- release stays, and so that revision still cannot leave a second time.
DROP TRIGGER never_reopens ON "Draft";
CREATE TRIGGER never_reopens BEFORE UPDATE ON "Draft" FOR EACH ROW
  WHEN (NEW.revision < OLD.revision OR NEW.revision = OLD.revision
    AND NEW.state IN ('waiting', 'returned', 'cleared') AND OLD.state NOT IN ('waiting', 'returned', 'cleared')
    AND NOT (OLD.state = 'sending' AND NEW.state = 'returned' AND OLD."resourceId" IS NOT NULL))
  EXECUTE FUNCTION refuse_change('a revision that has ended or been released cannot be opened again');
