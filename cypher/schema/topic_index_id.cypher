CREATE CONSTRAINT normgraph_topic_index_id IF NOT EXISTS FOR (n:TopicIndex) REQUIRE n.id IS UNIQUE
