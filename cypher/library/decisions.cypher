// Who decided what on this document and its clauses, the latest first?
// $doc (text, e.g. NMS 1200:2021): The document's id or designation.
MATCH (decision:Decision {doc: $doc})
RETURN decision.at AS at, decision.by AS by, decision.kind AS kind, decision.target AS target,
  decision.value AS value, decision.note AS note
ORDER BY at DESC, target, value
