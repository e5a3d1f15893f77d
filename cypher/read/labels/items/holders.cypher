MATCH (item:Item)-[:ABOUT {derived: true}]->(:Topic) RETURN collect(DISTINCT item.id) AS ids
