CREATE VECTOR INDEX normgraph_vectors IF NOT EXISTS FOR (n:ItemIndex) ON n.vector
OPTIONS {indexConfig: {`vector.similarity_function`: 'cosine'}}
