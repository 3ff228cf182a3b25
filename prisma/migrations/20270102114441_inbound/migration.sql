-- DropIndex
DROP INDEX "InboundMessage_agentId_id_idx";

-- AlterTable
ALTER TABLE "HookDelivery" ALTER COLUMN "draftId" DROP NOT NULL;

-- AlterTable
ALTER TABLE "InboundMessage" ADD COLUMN     "attachments" JSONB NOT NULL DEFAULT '[]',
ADD COLUMN     "blindCopy" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "number" INTEGER NOT NULL DEFAULT 0;

-- CreateTable
CREATE TABLE "Channel" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "hash" TEXT,
    "trustedServer" TEXT,
    "agentId" TEXT,
    "mailbox" JSONB,
    "password" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Channel_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "MailboxCursor" (
    "id" TEXT NOT NULL,
    "place" TEXT NOT NULL DEFAULT '',
    "lastUid" BIGINT NOT NULL DEFAULT 0,
    "nextAt" TIMESTAMPTZ(3) NOT NULL,
    "checkedAt" TIMESTAMPTZ(3),
    "fault" TEXT,
    "failingSince" TIMESTAMPTZ(3),

    CONSTRAINT "MailboxCursor_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "MessageCount" (
    "id" TEXT NOT NULL,
    "count" INTEGER NOT NULL,

    CONSTRAINT "MessageCount_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "InboundFile" (
    "id" TEXT NOT NULL,
    "personId" TEXT NOT NULL,
    "content" BYTEA NOT NULL,

    CONSTRAINT "InboundFile_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Arrival" (
    "id" TEXT NOT NULL,

    CONSTRAINT "Arrival_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "TurnedAway" (
    "id" TEXT NOT NULL,
    "from" TEXT NOT NULL,
    "personId" TEXT,
    "channelId" TEXT NOT NULL,
    "cause" TEXT NOT NULL,
    "reason" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "TurnedAway_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Flood" (
    "id" TEXT NOT NULL,
    "since" TIMESTAMPTZ(3) NOT NULL,
    "count" INTEGER NOT NULL,

    CONSTRAINT "Flood_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "Channel_name_key" ON "Channel"("name");

-- CreateIndex
CREATE UNIQUE INDEX "Channel_hash_key" ON "Channel"("hash");

-- CreateIndex
CREATE INDEX "InboundFile_personId_idx" ON "InboundFile"("personId");

-- CreateIndex
CREATE INDEX "TurnedAway_from_idx" ON "TurnedAway"("from");

-- CreateIndex
CREATE INDEX "TurnedAway_personId_idx" ON "TurnedAway"("personId") WHERE ("personId" IS NOT NULL);

-- CreateIndex
CREATE INDEX "InboundMessage_agentId_number_idx" ON "InboundMessage"("agentId", "number");

-- CreateIndex
CREATE INDEX "InboundMessage_personId_idx" ON "InboundMessage"("personId");
