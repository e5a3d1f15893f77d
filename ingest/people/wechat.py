"""WeChat chats as WeChatMsg and PyWxDump export them. Neither names a recipient."""

import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime
from pathlib import PurePath

from ingest.people.conversations import Message, chat_circle
from ingest.people.findings import Findings, Inclusions, Person
from ingest.readers.cell_numbers import whole
from ingest.readers.table import Layout, Row, Table

WECHAT = Layout(
    ("sender", "time", "is sender"),
    ("text", "type", "room name", "remark", "nickname"),
    {
        "sender": ("talker",),
        "time": ("CreateTime", "StrTime"),
        "text": ("StrContent", "msg", "content"),
        "type": ("type name",),
    },
)
NOTICE = re.compile(r"1000[02]|.*(系统|通知|撤回|拍一拍).*")  # joins, recalls and pats
BOT = re.compile(r"gh_\w+|weixin|fmessage|.*@chatroom")  # official accounts, and the room itself
ME = "我"  # what both exporters call the owner of the phone
PAGE = re.compile(r"_\d+_\d+$")  # PyWxDump cuts a chat into files ending in _0_5000 and so on
# Where a name starts: after @, and in the three ways that a quotation is exported.
ADDRESS = r"(?:@|「|\[引用\](?:\([^)]{0,40}\))?|<(?:displayname|chatusr)>)"
DATE_TIME = re.compile(r"(\d{4})\D(\d\d?)\D(\d\d?)\D+(\d\d?):(\d\d)(?::(\d\d))?")
LATEST_SECONDS = 1e11  # a larger time is in milliseconds


def read_wechat(path: str, table: Table, include: Inclusions) -> Findings:
    """A circle for each room. Ties come from mentions, quotations and taking turns."""
    rooms: dict[str, list[tuple[Row, str]]] = defaultdict(list)
    names: dict[str, list[str]] = {}
    for row in table.rows:
        sender = _sender(row)
        is_bot = BOT.fullmatch(sender) and not include.bots
        if sender and not is_bot and not NOTICE.fullmatch(whole(row.text("type"))):
            rooms[row.text("room name")].append((row, sender))
            names[sender] = list(filter(None, (row.text("remark"), row.text("nickname"))))
    stem = PAGE.sub("", PurePath(path).stem)
    circles = []
    for room, rows in rooms.items():
        members = {sender: names[sender] for _, sender in rows}
        room_id = room or (stem if "@chatroom" in stem else None)
        name = room if room and len(rooms) > 1 else stem
        circles.append(chat_circle(room_id, name, members, _messages(rows, _owners(members))))
    people = tuple(Person(sender, next(iter(known), "")) for sender, known in names.items())
    notes = table.notes
    if ME in names:
        notes += (f"{table.name}: the exporter is called {ME}, unless --me names them",)
    return Findings(path, people, tuple(circles), notes)


def _messages(rows: list[tuple[Row, str]], owners: dict[str, str]) -> Iterator[Message]:
    mention = _mention_pattern(owners)
    for row, sender in rows:
        addressees = frozenset(owners[name] for name in mention.findall(row.text("text")))
        yield Message(sender, _time(row), addressees)


def _sender(row: Row) -> str:
    sender = row.text("sender")
    if sender in ("", ME) and whole(row.text("is sender")) == "1":
        return row.text("nickname") or ME
    return sender


def _owners(members: dict[str, list[str]]) -> dict[str, str]:
    """Who answers to each name. One that two people share addresses nobody."""
    bearers: dict[str, set[str]] = defaultdict(set)
    for sender, names in members.items():
        for name in {sender, *names} - {ME}:
            bearers[name].add(sender)
    return {name: min(people) for name, people in bearers.items() if len(people) == 1}


def _mention_pattern(owners: dict[str, str]) -> re.Pattern[str]:
    names = "|".join(map(re.escape, sorted(owners, key=len, reverse=True))) or "(?!)"
    # Chinese runs on after a name; a Latin name must end, or @Li would match in @Lisa.
    return re.compile(rf"{ADDRESS}({names})(?!(?<=[A-Za-z0-9])[A-Za-z0-9])")


def _time(row: Row) -> float:
    text = whole(row.text("time"))
    if text.isdecimal():
        return float(text) / (1000 if float(text) > LATEST_SECONDS else 1)
    try:
        if parts := DATE_TIME.match(text):
            year, month, day, hour, minute, second = map(int, parts.groups("0"))
            return datetime(year, month, day, hour, minute, second).timestamp()
    except ValueError:
        pass
    raise row.error(f"the time {text!r} is neither seconds nor like 2024-03-01 09:30:00.")
