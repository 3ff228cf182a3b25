-- A word such as "invoice1042" moves to "w:#invoice1042", and its entries join those of "w:invoice".
-- A posting is a list of two bytes an entry, or from 512 entries a bitmap of 1024 bytes.
WITH moved AS (
  UPDATE "Posting" SET term = 'w:#' || substr(term, 3) WHERE term ~ '^w:[^0-9]{4,}[0-9]'
  RETURNING block, 'w:' || substring(term FROM '^w:#([^0-9]+)') AS term, entries
), parts AS (
  SELECT block, term, entries FROM moved
  UNION ALL
  SELECT block, term, entries FROM "Posting" WHERE (block, term) IN (SELECT block, term FROM moved)
), joined AS (
  SELECT block, term, array_agg(DISTINCT n) AS offsets FROM parts, LATERAL (
    SELECT get_byte(entries, i) * 256 + get_byte(entries, i + 1)
    FROM generate_series(0, length(entries) - 2, 2) i WHERE length(entries) < 1024
    UNION ALL
    SELECT i FROM generate_series(0, length(entries) * 8 - 1) i WHERE length(entries) = 1024 AND get_bit(entries, i) = 1
  ) found(n)
  GROUP BY block, term
)
INSERT INTO "Posting" (block, term, entries)
SELECT block, term, CASE
  WHEN cardinality(offsets) < 512 THEN (SELECT string_agg(int2send(n::int2), '') FROM unnest(offsets) n)
  ELSE (
    SELECT string_agg(set_byte('\x00', 0, coalesce(bits, 0)), '' ORDER BY i) FROM generate_series(0, 1023) i
    LEFT JOIN (SELECT n / 8 AS i, bit_or(1 << (n % 8)) AS bits FROM unnest(offsets) n GROUP BY 1) filled USING (i)
  ) END
FROM joined
ON CONFLICT (block, term) DO UPDATE SET entries = excluded.entries;
