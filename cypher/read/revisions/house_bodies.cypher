// The bodies whose undated designations the catalogue took for citations in this document.
MATCH (index:DocIndex {id: $id})
RETURN coalesce(index.house_bodies, []) AS bodies
