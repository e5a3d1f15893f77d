// The schema creates it again, with each clause's document among its fields.
DROP INDEX normgraph_keywords IF EXISTS
