MATCH (index:DocIndex) WHERE index.id IN $ids
RETURN index.id AS id, index.words AS words, index.counts AS counts
