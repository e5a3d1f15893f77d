// The clauses about a topic or its parts, in $docs or, without those, in the documents in force.
MATCH (:Topic {id: $topic})<-[:PART_OF*0..]-(:Topic)<-[:ABOUT]-(item:Item)<-[:HAS_ITEM]-(doc:Doc)
WHERE CASE WHEN $docs IS NULL THEN doc.status = 'in force' AND doc.copy_of IS NULL
           ELSE doc.id IN $docs END
RETURN DISTINCT item.id AS id
