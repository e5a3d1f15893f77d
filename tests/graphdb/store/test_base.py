import socket
import threading
from dataclasses import replace

import pytest

from graphdb.errors import ServerError, StoreError
from graphdb.settings import Address
from graphdb.store.base import KnowledgeBase
from graphdb.store.format import FORMAT_VERSION, store_record, update_record


def reopen(kb, **changes):
    return KnowledgeBase.open(kb.home.path, replace(kb.graph.address, **changes))


def test_a_store_of_a_newer_format_is_refused(kb):
    update_record(kb.graph, format=FORMAT_VERSION + 1)
    try:
        with pytest.raises(StoreError, match="Upgrade normgraph"):
            reopen(kb)
    finally:
        update_record(kb.graph, format=FORMAT_VERSION)


def test_a_database_with_our_labels_but_not_our_record_is_refused(kb, query):
    record = store_record(kb.graph)
    query("MATCH (n:NormgraphStore|NormgraphLock) DELETE n")
    query("CREATE (:Doc {name: 'not ours'})")
    try:
        with pytest.raises(StoreError, match="has Doc nodes"):
            reopen(kb)
    finally:
        query("MATCH (n:Doc) DELETE n")
        reopen(kb).close()
        update_record(kb.graph, **record)


def test_a_wrong_password_is_named(session_kb):
    with pytest.raises(ServerError, match="refused the user name or password"):
        reopen(session_kb, password="not the password")


def test_a_server_that_does_not_answer_is_named(tmp_path):
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        uri = f"bolt://127.0.0.1:{silent.getsockname()[1]}"
        with pytest.raises(ServerError, match=f"Cannot reach Neo4j at {uri}"):
            KnowledgeBase.open(tmp_path, Address(uri))


@pytest.mark.parametrize("uri", ["", "ftp://", "bolt://", "bolt://:port"])
def test_an_address_that_is_none_is_named(tmp_path, uri):
    with pytest.raises(ServerError, match="is no Neo4j address"):
        KnowledgeBase.open(tmp_path, Address(uri))


def test_a_second_writer_waits_for_the_first(kb):
    entered = threading.Event()

    def second():
        with reopen(kb) as other, other.graph.exclusive():
            entered.set()

    with kb.graph.exclusive(), kb.graph.exclusive():
        threading.Thread(target=second).start()
        assert not entered.wait(0.5)
    assert entered.wait(30)
