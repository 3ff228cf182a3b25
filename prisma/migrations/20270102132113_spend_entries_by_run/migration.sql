-- Erasing a draft finds what its run's spending was for.
CREATE INDEX "Entry_run_spending" ON "Entry" (leaf_fact(leaf, 'run'))
  WHERE type IN ('spend.reserved', 'spend.settled', 'spend.refused');
