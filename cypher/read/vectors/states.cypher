UNWIND $ids AS id
MATCH (index:ItemIndex {id: id})
RETURN id, index.states AS states
