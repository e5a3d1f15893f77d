// A copy of an edition that is held twice takes no part.
OPTIONAL MATCH (copy:Doc) WHERE copy.copy_of IS NOT NULL
WITH collect(copy.id) AS copies
MATCH (index:ItemIndex) WHERE index.words <> '' AND NOT index.doc IN copies
RETURN collect([index.id, index.stamp, index.announced, index.reach, index.cutoff]) AS texts
