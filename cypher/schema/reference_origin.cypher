CREATE INDEX reference_origin IF NOT EXISTS FOR (reference:Reference) ON (reference.origin)
