MATCH (store:NormgraphStore) RETURN properties(store) AS record
