-- CreateIndex
CREATE INDEX "Spend_agentId_runId_id_idx" ON "Spend"("agentId", "runId", "id");
