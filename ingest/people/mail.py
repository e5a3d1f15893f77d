"""Mail, from an mbox file's headers or a log of senders and recipients. No body is read."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from email.errors import MessageError
from email.header import decode_header, make_header
from email.message import Message
from email.parser import HeaderParser
from email.utils import getaddresses
from pathlib import PurePath

from graphdb.errors import InputError
from graphdb.records.staffing import Pair
from ingest.people.findings import Circle, Findings, Inclusions, Person, pair_of
from ingest.readers.cell_numbers import whole
from ingest.readers.notes import counted
from ingest.readers.table import Layout, Row, Table
from ingest.sources.archives import legacy_names

LOG_ALIASES = {
    "sender": ("from", "发件人", "发送人"),
    "recipient": ("recipients", "receiver", "to", "收件人", "接收人"),
    "time": ("date", "timestamp", "event date", "datetime", "sent", "时间", "日期"),
}
DATED_LOG = Layout(("sender", "recipient", "time"), ("cc", "team"), LOG_ALIASES)
# Without times, "from" and "to" head an edge list.
UNDATED_LOG = Layout(
    ("sender", "recipient"), ("cc", "team"), {"recipient": ("recipients", "receiver")}
)

HEADERS = re.compile(rb"^From .*\n((?:[!-9;-~]+:.*(?:\n|\Z)(?:[ \t].*\n)*)+)", re.MULTILINE)
NOT_A_PERSON = re.compile(
    r"(.*[-_.+])?(no[-_.]?reply|do[-_.]?not[-_.]?reply|mailer-daemon|postmaster|bounces?|bot"
    r"|notifications?|newsletters?|alerts?|jira|jenkins|all|everyone|staff|team|list|announce)"
    r"([-+].*)?@.*|.*@(lists?\..*|googlegroups\.com)"
)
MOST_RECIPIENTS = 15  # a mail to more is an announcement: its recipients share one mail's weight


@dataclass(frozen=True, slots=True)
class Mail:
    """A mail's envelope."""

    sender: Person
    recipients: tuple[Person, ...]
    is_bulk: bool = False
    team: str = ""


def read_mbox(path: str, data: bytes, include: Inclusions) -> Findings:
    """The ties between each mail's sender and its recipients. A copy of a mail counts once."""
    mails: dict[object, Mail] = {}
    lists = set()
    for position, block in enumerate(HEADERS.finditer(data)):
        lines = legacy_names(block[1].splitlines(), "cp1252")
        headers = HeaderParser().parsestr("\n".join(lines))
        lists |= set(re.findall(r"mailto:([^>?]+)", headers.get("List-Post", "").lower()))
        if senders := _addresses(headers.get_all("From", [])):
            to = _addresses(value for h in ("To", "Cc", "Bcc") for value in headers.get_all(h, []))
            mails[headers["Message-ID"] or position] = Mail(senders[0], to, _is_bulk(headers))
    if not mails:
        raise InputError(f"{PurePath(path).name} holds no mail. Export it again as mbox.")
    return _findings(path, mails.values(), lists, include, ())


def read_log(path: str, table: Table, include: Inclusions) -> Findings:
    """Rows of one sender at the same second are one mail."""
    envelopes: dict[object, tuple[Person, str, list[Person]]] = {}
    for row in table.rows:
        sender, time = _logged(row.required("sender"), row)[0], row.text("time")
        key = (sender.id, time, row.text("team")) if time.count(":") > 1 else row.number
        recipients = envelopes.setdefault(key, (sender, row.text("team"), []))[2]
        for entry in (*row.values("recipient"), *row.values("cc")):
            recipients += _logged(entry, row)
    mails = (Mail(sender, tuple(to), team=team) for sender, team, to in envelopes.values())
    return _findings(path, mails, set(), include, table.notes)


def _addresses(values: Iterable[str]) -> tuple[Person, ...]:
    try:
        entries = [entry for value in values for entry in getaddresses([value])]
    except RecursionError:
        return ()  # brackets nested without end, as in spam: like any other malformed address
    return tuple(
        Person(address.lower(), _name(name)) for name, address in entries if "@" in address
    )


def _name(encoded: str) -> str:
    try:
        return " ".join(str(make_header(decode_header(encoded))).split())
    except (LookupError, ValueError, MessageError):
        return ""  # the address will serve


def _is_bulk(headers: Message) -> bool:
    return (
        any(name in headers for name in ("List-Id", "List-Post", "List-Unsubscribe"))
        or headers.get("Precedence", "").strip().lower() in ("bulk", "list", "junk")
        or headers.get("Auto-Submitted", "no").strip().lower() != "no"
    )


def _logged(entry: str, row: Row) -> tuple[Person, ...]:
    addresses = _addresses([entry]) if "@" in entry else ()
    return addresses or (Person(whole(entry), place=row.place),)


def _findings(
    path: str, mails: Iterable[Mail], lists: set[str], include: Inclusions, notes: tuple[str, ...]
) -> Findings:
    def is_wanted(person: Person) -> bool:
        return include.bots or not (person.id in lists or NOT_A_PERSON.fullmatch(person.id))

    people: dict[str, Person] = {}
    members: dict[str, dict[str, None]] = defaultdict(dict)
    counts: dict[str, Counter[Pair]] = defaultdict(Counter)
    strengths: dict[str, dict[Pair, float]] = defaultdict(lambda: defaultdict(float))
    skipped = 0
    for mail in mails:
        to = {p.id: p for p in mail.recipients if p.id != mail.sender.id and is_wanted(p)}
        if (mail.is_bulk and not include.bots) or not is_wanted(mail.sender):
            skipped += 1
            continue
        for person in (mail.sender, *to.values()):
            if person.id not in people or (person.name and not people[person.id].name):
                people[person.id] = person
            members[mail.team][person.id] = None
        for pair in (pair_of(mail.sender.id, other) for other in to):
            counts[mail.team][pair] += 1
            strengths[mail.team][pair] += 1 / len(to) if len(to) > MOST_RECIPIENTS else 1
    file = PurePath(path)
    if skipped:
        notes += (f"{file.name}: left out {counted(skipped, 'automatic or list mail')}",)
    circles = (
        Circle(team or None, team or file.stem, tuple(members[team]), counts[team], strengths[team])
        for team in members
    )
    return Findings(path, tuple(people.values()), tuple(circles), notes)
