MATCH (centre)-[edge]-(other) WHERE elementId(centre) = $key AND other <> centre
RETURN type(edge) AS type, count(DISTINCT other) AS neighbours
