-- Verdicts are written with every change to a draft and never queried. As jsonb they cost a conversion each time,
-- and are large enough to make PostgreSQL compress the row.
ALTER TABLE "Draft" ALTER COLUMN "verdicts" SET DATA TYPE JSON;
