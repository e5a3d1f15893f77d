MATCH (index:DocIndex)
REMOVE index.scanned_as, index.linked_as, index.wording, index.stated_values
