// Every label and need is either confirmed or not.
// Run `normgraph rebuild`, or import the tasks again.
MATCH (node:Doc|Item|Task)-[edge:ABOUT|COVERS|NEEDS]->(:Topic)
WHERE NOT edge.confirmed IS :: BOOLEAN NOT NULL
RETURN DISTINCT node.id AS id
