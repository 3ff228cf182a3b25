-- CreateTable
CREATE TABLE "Budget" (
    "id" TEXT NOT NULL,
    "daily" TEXT,
    "monthly" TEXT,
    "perRun" TEXT,
    "callsPerRun" INTEGER,
    "callsAtOnce" INTEGER,

    CONSTRAINT "Budget_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Spend" (
    "id" TEXT NOT NULL,
    "agentId" TEXT NOT NULL,
    "runId" TEXT,
    "provider" TEXT,
    "purpose" TEXT NOT NULL,
    "day" TEXT NOT NULL,
    "reserved" TEXT NOT NULL,
    "cost" TEXT,
    "basis" TEXT,
    "inputTokens" INTEGER,
    "outputTokens" INTEGER,
    "idempotencyKey" TEXT,
    "openedAt" TIMESTAMPTZ(3) NOT NULL,
    "lapsesAt" TIMESTAMPTZ(3),

    CONSTRAINT "Spend_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "SpendTotal" (
    "id" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "agentId" TEXT,
    "name" TEXT,
    "period" TEXT,
    "spent" TEXT NOT NULL,
    "held" TEXT NOT NULL,
    "calls" INTEGER NOT NULL,
    "open" INTEGER NOT NULL,
    "since" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "SpendTotal_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Provider" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "api" TEXT NOT NULL,
    "baseUrl" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "allowPrivate" BOOLEAN NOT NULL,
    "allows" JSONB NOT NULL,
    "outputTokens" INTEGER NOT NULL,
    "prices" JSONB NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Provider_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "Spend_idempotencyKey_key" ON "Spend"("idempotencyKey");

-- CreateIndex
CREATE INDEX "Spend_lapsesAt_idx" ON "Spend"("lapsesAt");

-- CreateIndex
CREATE INDEX "SpendTotal_kind_period_idx" ON "SpendTotal"("kind", "period");

-- CreateIndex
CREATE INDEX "SpendTotal_kind_since_id_idx" ON "SpendTotal"("kind", "since", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Provider_name_key" ON "Provider"("name");

-- A spend is open or settled, never both, and no total falls below nothing.
ALTER TABLE "Spend" ADD CONSTRAINT "spend_is_open_or_settled"
  CHECK (("lapsesAt" IS NULL) = (cost IS NOT NULL) AND (cost IS NULL) = (basis IS NULL));
ALTER TABLE "SpendTotal" ADD CONSTRAINT "total_is_not_negative"
  CHECK (spent::numeric >= 0 AND held::numeric >= 0 AND open >= 0);
