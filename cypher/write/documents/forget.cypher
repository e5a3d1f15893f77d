MATCH (node:Decision|RemovedDoc)
WHERE node.doc IN $ids OR (node:RemovedDoc AND node.id IN $ids)
DETACH DELETE node
