// In columns and unfiltered, which is three times as fast. A negative reach stands for none.
MATCH (index:ItemIndex)
RETURN collect(index.id) AS ids, collect(coalesce(index.stamp, 0)) AS stamps,
  collect(coalesce(index.reach, -1.0)) AS reaches, collect(coalesce(index.cutoff, 0.0)) AS cutoffs,
  collect(CASE WHEN index.announced IS NULL THEN index.id END) AS newcomers
