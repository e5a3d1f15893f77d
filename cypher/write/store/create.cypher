MERGE (store:NormgraphStore {id: 'store'})
ON CREATE SET store += $initial
SET store.schema = $schema
MERGE (:NormgraphLock {id: 'writer'})
