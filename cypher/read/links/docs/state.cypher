// A copy of an edition that is held twice takes no part.
OPTIONAL MATCH (copy:Doc) WHERE copy.copy_of IS NOT NULL
WITH collect(copy.id) AS copies
MATCH (index:DocIndex)
WHERE CASE WHEN index.stamp IS NULL THEN index.words <> '' ELSE index.stamp <> $wordless END
  AND NOT index.id IN copies
RETURN collect(index.id) AS ids, collect(coalesce(index.stamp, 0)) AS stamps,
  collect(CASE WHEN index.announced IS NULL THEN index.id END) AS newcomers,
  collect(CASE WHEN index.reach IS NOT NULL THEN index.id END) AS linked,
  collect(index.reach) AS reaches, collect(index.cutoff) AS cutoffs
