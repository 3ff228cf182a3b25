-- CreateEnum
CREATE TYPE "PersonKind" AS ENUM ('owner', 'staff', 'auditor', 'client', 'supplier', 'regulator');

-- CreateEnum
CREATE TYPE "DraftState" AS ENUM ('waiting', 'returned', 'cleared', 'sending', 'done', 'failed', 'unknown', 'refused', 'rejected', 'cancelled', 'expired');

-- CreateTable
CREATE TABLE "Company" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "country" TEXT NOT NULL,
    "timeZone" TEXT NOT NULL,
    "currency" TEXT NOT NULL,
    "demo" BOOLEAN NOT NULL,
    "paused" BOOLEAN NOT NULL,
    "registerVersion" INTEGER NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Company_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Person" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "nameKey" TEXT NOT NULL,
    "firstNameKey" TEXT NOT NULL,
    "kind" "PersonKind" NOT NULL,
    "active" BOOLEAN NOT NULL,
    "identities" TEXT[],
    "tags" TEXT[],
    "timeZone" TEXT,
    "hours" JSONB,
    "leave" JSONB NOT NULL,
    "grants" JSONB NOT NULL,
    "accessUntil" TEXT,
    "version" INTEGER NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Person_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Identity" (
    "id" TEXT NOT NULL,
    "broad" TEXT NOT NULL,
    "local" TEXT NOT NULL,
    "domain" TEXT NOT NULL,
    "personId" TEXT NOT NULL,

    CONSTRAINT "Identity_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Scope" (
    "id" TEXT NOT NULL,

    CONSTRAINT "Scope_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Delegation" (
    "id" TEXT NOT NULL,
    "fromId" TEXT NOT NULL,
    "toId" TEXT NOT NULL,
    "scopes" TEXT[],
    "startsAt" TIMESTAMPTZ(3) NOT NULL,
    "endsAt" TIMESTAMPTZ(3) NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Delegation_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Agent" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "address" TEXT NOT NULL,
    "may" JSONB NOT NULL,
    "paused" BOOLEAN NOT NULL,
    "version" INTEGER NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Agent_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "AgentKey" (
    "id" TEXT NOT NULL,
    "agentId" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "hint" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "endsAt" TIMESTAMPTZ(3),

    CONSTRAINT "AgentKey_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Attempt" (
    "id" TEXT NOT NULL,
    "releaseId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "startedAt" TIMESTAMPTZ(3) NOT NULL,
    "finishedAt" TIMESTAMPTZ(3),
    "outcome" TEXT,
    "reason" TEXT,

    CONSTRAINT "Attempt_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Draft" (
    "id" TEXT NOT NULL,
    "agentId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "state" "DraftState" NOT NULL,
    "stateReason" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "payloadHash" TEXT NOT NULL,
    "idempotencyKey" TEXT,
    "requestHash" TEXT,
    "title" TEXT NOT NULL,
    "recipients" TEXT[],
    "amount" TEXT,
    "currency" TEXT,
    "payee" TEXT,
    "account" TEXT,
    "reference" TEXT,
    "runId" TEXT,
    "resourceId" TEXT,
    "requesterId" TEXT,
    "editorIds" TEXT[],
    "registerVersion" INTEGER NOT NULL,
    "verdicts" JSONB NOT NULL,
    "holds" TEXT[],
    "classes" TEXT[],
    "scopes" TEXT[],
    "people" INTEGER NOT NULL,
    "connector" TEXT,
    "approvalIds" TEXT[],
    "clearedBy" TEXT,
    "decision" JSONB,
    "confirmedBy" TEXT,
    "receipt" JSONB,
    "report" JSONB,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "movedAt" TIMESTAMPTZ(3) NOT NULL,
    "decideBy" TIMESTAMPTZ(3) NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,
    "undoUntil" TIMESTAMPTZ(3),
    "leaveAt" TIMESTAMPTZ(3),

    CONSTRAINT "Draft_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Revision" (
    "id" TEXT NOT NULL,
    "draftId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "bytes" BYTEA NOT NULL,
    "payloadHash" TEXT NOT NULL,
    "context" JSONB NOT NULL,
    "authorId" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Revision_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Attachment" (
    "id" TEXT NOT NULL,
    "content" BYTEA NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Attachment_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Approval" (
    "id" TEXT NOT NULL,
    "revisionId" TEXT NOT NULL,
    "payloadHash" TEXT NOT NULL,
    "personId" TEXT NOT NULL,
    "under" JSONB NOT NULL,
    "total" TEXT,
    "holds" TEXT[],
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,
    "voidedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Approval_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Release" (
    "id" TEXT NOT NULL,
    "draftId" TEXT NOT NULL,
    "payloadHash" TEXT NOT NULL,
    "approvalIds" TEXT[],
    "at" TIMESTAMPTZ(3) NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Release_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Traffic" (
    "id" TEXT NOT NULL,
    "draftId" TEXT NOT NULL,
    "revisionId" TEXT NOT NULL,
    "party" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "released" BOOLEAN NOT NULL,

    CONSTRAINT "Traffic_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "InboundMessage" (
    "id" TEXT NOT NULL,
    "agentId" TEXT NOT NULL,
    "personId" TEXT NOT NULL,
    "channel" TEXT NOT NULL,
    "from" TEXT NOT NULL,
    "subject" TEXT,
    "text" TEXT NOT NULL,
    "thread" TEXT[],
    "receivedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "InboundMessage_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Head" (
    "id" INTEGER NOT NULL,
    "stamp" TEXT NOT NULL,
    "size" INTEGER NOT NULL,
    "frontier" BYTEA NOT NULL,
    "checkpoint" TEXT NOT NULL,

    CONSTRAINT "Head_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Entry" (
    "id" INTEGER NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "type" TEXT NOT NULL,
    "actorId" TEXT NOT NULL,
    "draftId" TEXT,
    "personId" TEXT,
    "leaf" BYTEA NOT NULL,
    "hashes" BYTEA NOT NULL,

    CONSTRAINT "Entry_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Detail" (
    "entryId" INTEGER NOT NULL,
    "position" INTEGER NOT NULL,
    "subject" TEXT NOT NULL,
    "bytes" BYTEA NOT NULL,

    CONSTRAINT "Detail_pkey" PRIMARY KEY ("entryId","position")
);

-- CreateTable
CREATE TABLE "Meter" (
    "id" TEXT NOT NULL,
    "since" TIMESTAMPTZ(3) NOT NULL,
    "count" INTEGER NOT NULL,

    CONSTRAINT "Meter_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "RegisterVersion" (
    "id" INTEGER NOT NULL,
    "settings" JSONB NOT NULL,
    "actorId" TEXT NOT NULL,
    "reason" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "RegisterVersion_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Suppression" (
    "id" TEXT NOT NULL,
    "value" TEXT NOT NULL,
    "reason" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Suppression_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Source" (
    "id" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "current" BOOLEAN NOT NULL,
    "text" TEXT NOT NULL,
    "actorId" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Source_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "SignInLink" (
    "id" TEXT NOT NULL,
    "personId" TEXT NOT NULL,
    "address" TEXT NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "SignInLink_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Session" (
    "id" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "personId" TEXT NOT NULL,
    "device" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Session_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Person_nameKey_id_idx" ON "Person"("nameKey", "id");

-- CreateIndex
CREATE INDEX "Person_firstNameKey_kind_idx" ON "Person"("firstNameKey", "kind");

-- CreateIndex
CREATE INDEX "Person_kind_nameKey_idx" ON "Person"("kind", "nameKey");

-- CreateIndex
CREATE INDEX "Identity_broad_idx" ON "Identity"("broad");

-- CreateIndex
CREATE INDEX "Identity_local_idx" ON "Identity"("local");

-- CreateIndex
CREATE INDEX "Identity_domain_idx" ON "Identity"("domain");

-- CreateIndex
CREATE INDEX "Identity_personId_idx" ON "Identity"("personId");

-- CreateIndex
CREATE INDEX "Delegation_toId_idx" ON "Delegation"("toId");

-- CreateIndex
CREATE INDEX "Delegation_fromId_idx" ON "Delegation"("fromId");

-- CreateIndex
CREATE UNIQUE INDEX "Agent_name_key" ON "Agent"("name");

-- CreateIndex
CREATE UNIQUE INDEX "Agent_address_key" ON "Agent"("address");

-- CreateIndex
CREATE UNIQUE INDEX "AgentKey_hash_key" ON "AgentKey"("hash");

-- CreateIndex
CREATE INDEX "AgentKey_agentId_idx" ON "AgentKey"("agentId");

-- CreateIndex
CREATE INDEX "Attempt_releaseId_idx" ON "Attempt"("releaseId");

-- CreateIndex
CREATE INDEX "Draft_state_expiresAt_idx" ON "Draft"("state", "expiresAt");

-- CreateIndex
CREATE INDEX "Draft_agentId_state_id_idx" ON "Draft"("agentId", "state", "id");

-- CreateIndex
CREATE INDEX "Draft_payee_movedAt_idx" ON "Draft"("payee", "movedAt") WHERE (payee IS NOT NULL);

-- CreateIndex
CREATE INDEX "Draft_account_movedAt_idx" ON "Draft"("account", "movedAt") WHERE (account IS NOT NULL);

-- CreateIndex
CREATE INDEX "Draft_reference_idx" ON "Draft"("reference") WHERE (reference IS NOT NULL);

-- CreateIndex
CREATE INDEX "Draft_runId_idx" ON "Draft"("runId") WHERE ("runId" IS NOT NULL);

-- CreateIndex
CREATE INDEX "Draft_resourceId_idx" ON "Draft"("resourceId") WHERE ("resourceId" IS NOT NULL);

-- CreateIndex
CREATE UNIQUE INDEX "Draft_agentId_idempotencyKey_key" ON "Draft"("agentId", "idempotencyKey") WHERE ("idempotencyKey" IS NOT NULL);

-- CreateIndex
CREATE UNIQUE INDEX "Approval_revisionId_personId_key" ON "Approval"("revisionId", "personId") WHERE ("voidedAt" IS NULL);

-- CreateIndex
CREATE INDEX "Traffic_party_at_idx" ON "Traffic"("party", "at");

-- CreateIndex
CREATE INDEX "Traffic_draftId_idx" ON "Traffic"("draftId");

-- CreateIndex
CREATE INDEX "InboundMessage_agentId_id_idx" ON "InboundMessage"("agentId", "id");

-- CreateIndex
CREATE INDEX "Entry_draftId_id_idx" ON "Entry"("draftId", "id") WHERE ("draftId" IS NOT NULL);

-- CreateIndex
CREATE INDEX "Entry_personId_id_idx" ON "Entry"("personId", "id") WHERE ("personId" IS NOT NULL);

-- CreateIndex
CREATE INDEX "Entry_type_id_idx" ON "Entry"("type", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Suppression_value_key" ON "Suppression"("value");

-- CreateIndex
CREATE UNIQUE INDEX "Source_key_version_key" ON "Source"("key", "version");

-- CreateIndex
CREATE INDEX "SignInLink_personId_idx" ON "SignInLink"("personId");

-- CreateIndex
CREATE UNIQUE INDEX "Session_hash_key" ON "Session"("hash");

-- CreateIndex
CREATE INDEX "Session_personId_idx" ON "Session"("personId");

-- AddForeignKey
ALTER TABLE "Identity" ADD CONSTRAINT "Identity_personId_fkey" FOREIGN KEY ("personId") REFERENCES "Person"("id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "AgentKey" ADD CONSTRAINT "AgentKey_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "Revision" ADD CONSTRAINT "Revision_draftId_fkey" FOREIGN KEY ("draftId") REFERENCES "Draft"("id") ON DELETE NO ACTION ON UPDATE NO ACTION;

-- AddForeignKey
ALTER TABLE "Detail" ADD CONSTRAINT "Detail_entryId_fkey" FOREIGN KEY ("entryId") REFERENCES "Entry"("id") ON DELETE NO ACTION ON UPDATE NO ACTION;
