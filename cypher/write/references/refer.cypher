UNWIND $rows AS row
MATCH (item:Item {id: row.item})
UNWIND range(0, size(row.quotes) - 1) AS position
WITH item, position, row.quotes[position][0] AS id, row.quotes[position][1] AS quote
MATCH (reference:Reference {id: id})
CREATE (item)-[:REFERS_TO {quote: quote, position: position, derived: true}]->(reference)
