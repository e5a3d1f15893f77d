UNWIND $ids AS id
WITH id WHERE NOT EXISTS { (:Designer {id: id}) }
RETURN id
