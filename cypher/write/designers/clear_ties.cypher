MATCH ()-[tie:WORKS_WITH]->() WHERE tie.source IN $sources
DELETE tie
