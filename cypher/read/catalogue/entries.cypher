MATCH (index:DocIndex)
MATCH (doc:Doc {id: index.id})
RETURN [doc.id, doc.title, doc.designation, doc.edition, doc.date, doc.status, doc.copy_of] AS listing,
       doc.source AS source, index.identity AS identity, index.wording AS wording,
       index.stated_values AS stated_values,
       index.scanned_as AS scanned_as, index.linked_as AS linked_as, doc.clauses AS clauses
ORDER BY doc.id
