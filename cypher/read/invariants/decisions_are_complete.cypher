// Every decision has its kind, target, value, author and time.
// Restore a backup: decisions cannot be computed again.
MATCH (decision:Decision)
WHERE any(key IN ['kind', 'target', 'value', 'by', 'at'] WHERE decision[key] IS NULL)
RETURN decision.id AS id
