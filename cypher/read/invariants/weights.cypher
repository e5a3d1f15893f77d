// Every weight is above 0 and at most 1.
// Run `normgraph rebuild`, or import the tasks or designers again.
MATCH (node:Doc|Item|Topic|Task|Designer)
  -[edge:HAS_ITEM|SIMILAR_DOC|SIMILAR_ITEM|SIMILAR_TOPIC|ABOUT|COVERS|NEEDS|WORKS_WITH|SKILLED_IN]->
  (:Doc|Item|Topic|Designer)
WHERE NOT coalesce(0 < edge.weight <= 1, false)
RETURN DISTINCT node.id AS id
