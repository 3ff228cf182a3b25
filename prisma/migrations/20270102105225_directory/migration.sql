-- AlterTable
ALTER TABLE "Agent" ADD COLUMN     "retired" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "KeyUse" (
    "id" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "KeyUse_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Delegation_endsAt_idx" ON "Delegation"("endsAt");

-- CreateIndex
CREATE INDEX "Person_holders_idx" ON "Person"("id") WHERE (grants <> '[]'::jsonb);
