// Every Reference is made by a clause.
// Run `normgraph rebuild`.
MATCH (reference:Reference) WHERE NOT EXISTS { (reference)<-[:REFERS_TO]-() }
RETURN reference.id AS id
