MATCH (doc:Doc)-[has:HAS_ITEM]->(:Item)-[about:ABOUT {derived: true}]->(topic:Topic)
WHERE doc.id IN $ids
WITH doc.id AS doc, topic.id AS topic, sum(has.weight * about.weight) AS share
RETURN collect([doc, topic, share]) AS shares
