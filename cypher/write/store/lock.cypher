// Never committed: the lock lasts as long as the transaction, and so ends with its holder.
MATCH (lock:NormgraphLock {id: 'writer'}) SET lock.held = true
