MATCH (store:NormgraphStore) SET store += $changes
