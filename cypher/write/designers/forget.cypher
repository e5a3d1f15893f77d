// A blanked assignment still overrules the ones before it.
CALL () {
  MATCH (decision:Decision {kind: 'assignment'}) WHERE decision.value IN $ids
  SET decision.value = ''
}
MATCH (decision:Decision {kind: 'merge'}) WHERE decision.target IN $ids
DELETE decision
