-- CreateTable
CREATE TABLE "UpstreamTool" (
    "id" TEXT NOT NULL,
    "connector" TEXT NOT NULL,
    "listing" TEXT NOT NULL,
    "digest" TEXT NOT NULL,
    "firstSeenAt" TIMESTAMPTZ(3) NOT NULL,
    "changedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "UpstreamTool_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "UpstreamTool_connector_idx" ON "UpstreamTool"("connector");
