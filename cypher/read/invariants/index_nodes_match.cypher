// Every document and clause has its index node, and no index node is left over.
// Run `normgraph rebuild --reread`, or restore a backup.
MATCH (node:Item|ItemIndex|Doc|DocIndex)
WITH node.id AS id, node:Item OR node:ItemIndex AS of_clause, count(*) AS nodes
WHERE nodes <> 2
RETURN id
