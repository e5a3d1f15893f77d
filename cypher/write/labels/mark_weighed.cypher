MATCH (index:DocIndex) WHERE index.id IN $ids SET index.weighed = true
