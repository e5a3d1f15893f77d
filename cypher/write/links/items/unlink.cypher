// Whoever had one of these as a neighbour must look for another.
UNWIND $ids AS id
MATCH (node:Item {id: id}), (index:ItemIndex {id: id})
REMOVE index.announced, index.reach, index.cutoff
WITH node
MATCH (node)-[edge:SIMILAR_ITEM]-()
WITH DISTINCT edge
MATCH (source:ItemIndex {id: startNode(edge).id})
REMOVE source.reach, source.cutoff
DELETE edge
