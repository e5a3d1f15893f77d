// A copy of an edition that is held twice takes no part.
OPTIONAL MATCH (copy:Doc) WHERE copy.copy_of IS NOT NULL
WITH collect(copy.id) AS copies
MATCH (index:DocIndex) WHERE index.words <> '' AND NOT index.id IN copies
RETURN index.id AS id, index.words AS words, index.counts AS counts,
  index.announced IS NOT NULL AS announced, index.reach AS reach, index.cutoff AS cutoff
