MATCH (reference:Reference)
WHERE NOT (reference)<-[:REFERS_TO]-()
DETACH DELETE reference
