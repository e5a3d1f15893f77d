// Whoever had one of these as a neighbour must look for another.
UNWIND $ids AS id
MATCH (node:Doc {id: id}), (index:DocIndex {id: id})
REMOVE index.announced, index.reach, index.cutoff
WITH node
MATCH (node)-[edge:SIMILAR_DOC]-()
WITH DISTINCT edge
MATCH (source:DocIndex {id: startNode(edge).id})
REMOVE source.reach, source.cutoff
DELETE edge
