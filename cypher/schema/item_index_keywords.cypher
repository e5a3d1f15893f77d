// Text is analysed before it is stored, so Lucene only has to split it.
CREATE FULLTEXT INDEX normgraph_keywords IF NOT EXISTS
FOR (n:ItemIndex) ON EACH [n.terms, n.pairs, n.heading, n.doc]
OPTIONS {indexConfig: {`fulltext.analyzer`: 'whitespace'}}
