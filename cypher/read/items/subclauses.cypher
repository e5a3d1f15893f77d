MATCH (child:Item)-[:PART_OF]->(:Item {id: $id}) RETURN child.id AS id ORDER BY child.position
