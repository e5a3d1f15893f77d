// For each task, the clauses of $docs about a Topic that it needs, or about a part of that Topic.
MATCH (:Project {id: $project})-[:HAS_TASK]->(task:Task)-[need:NEEDS]->(:Topic)
      <-[:PART_OF*0..]-(topic:Topic)<-[about:ABOUT]-(item:Item)<-[:HAS_ITEM]-(doc:Doc)
WHERE doc.id IN $docs AND item.kind <> 'front matter'
WITH task, doc, item, topic,
     coalesce(need.confirmed, true) AND coalesce(about.confirmed, true) AS confirmed,
     coalesce(need.weight, 1.0) * coalesce(about.weight, 1.0) AS weight
ORDER BY confirmed DESC, weight DESC, topic.id
WITH task, doc, item, collect({topic: topic.name, confirmed: confirmed, weight: weight})[0] AS link
ORDER BY link.confirmed DESC, link.weight DESC, doc.id, item.position
WITH task, collect([doc, item, link]) AS found
RETURN task.id AS task, size(found) AS count,
       [each IN found[..$limit] | {
         id: each[1].id, doc: each[0].id, number: each[1].number, title: each[1].title,
         topic: each[2].topic, weight: each[2].weight, confirmed: each[2].confirmed
       }] AS clauses
