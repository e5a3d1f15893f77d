"""Slack's workspace export: lists of users and channels, and a file for each channel and day."""

import json
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from graphdb.errors import InputError
from ingest.people.conversations import Message, chat_circle
from ingest.people.findings import Findings, Inclusions, Person
from ingest.readers.decoding import decode
from ingest.readers.notes import counted
from ingest.sources.files import SourceFile

Record = dict[str, Any]

PRIVATE_LISTS = ("groups.json", "mpims.json", "dms.json")
LISTS = ("users.json", "channels.json", *PRIVATE_LISTS)
DAY = re.compile(r"\d{4}-\d\d-\d\d\.json")
MENTION = re.compile(r"<@(\w+)")
SPOKEN = (None, "thread_broadcast", "file_share", "me_message")  # the rest are joins and the like


def is_slack_file(name: str) -> bool:
    """Whether an export has files of this name."""
    return name in LISTS or bool(DAY.fullmatch(name))


class SlackExports:
    """Takes the files in any order, and keeps of a message only who, when and to whom."""

    def __init__(self, include: Inclusions) -> None:
        self.include = include
        self.lists: dict[str, dict[str, list[Record]]] = defaultdict(dict)
        self.messages: dict[tuple[str, str], list[Message]] = defaultdict(list)

    def add(self, source: SourceFile) -> None:
        folder = source.path[: -len(source.name) - 1]
        with _expecting_slack(source.path):
            records = list(json.loads(decode(source.data)))
            if source.name in LISTS:
                self.lists[folder][source.name] = records
            else:
                export, channel = re.split(r"[/\\](?=[^/\\]*$)", folder)
                channel = unicodedata.normalize("NFC", channel)
                self.messages[export, channel] += [_message(r) for r in records if self._spoken(r)]

    def findings(self) -> Iterator[Findings]:
        """A circle for each channel of each export."""
        for export in sorted({*self.lists, *(export for export, _ in self.messages)}):
            if {"users.json", "channels.json"} <= self.lists[export].keys():
                with _expecting_slack(export):
                    yield self._export(export)
            elif set(self.lists[export]) != {"users.json"}:  # a WeChat export has that one too
                raise InputError(f"{export} lacks users.json or channels.json. Import all of it.")

    def _spoken(self, record: Record) -> bool:
        by_person = self.include.bots or not record.get("bot_id")
        return by_person and "user" in record and record.get("subtype") in SPOKEN

    def _export(self, export: str) -> Findings:
        lists = self.lists[export]
        users = {user["id"]: user for user in lists["users.json"]}
        absent = {user_id for user_id, user in users.items() if user.get("deleted")}
        if not self.include.bots:
            absent |= {"USLACKBOT", *(i for i, u in users.items() if u.get("is_bot"))}
        public = [channel for channel in lists["channels.json"] if not channel.get("is_private")]
        channels = [c for name in ("channels.json", *PRIVATE_LISTS) for c in lists.get(name, [])]
        circles = []
        for channel in channels if self.include.private else public:
            name = str(channel.get("name") or channel["id"])
            messages = self.messages[export, name]
            present = dict.fromkeys(
                (*(channel.get("members") or ()), *(m.sender for m in messages))
            )
            members = {member: None for member in present if member not in absent}
            if len(members) > 1:
                circles.append(chat_circle(str(channel.get("id", name)), name, members, messages))
        everyone = dict.fromkeys(member for circle in circles for member in circle.members)
        left_out = {
            "bot or deactivated account": len(absent & users.keys()),
            "private channel or direct chat": 0
            if self.include.private
            else len(channels) - len(public),
        }
        return Findings(
            export.removesuffix("!"),
            tuple(_person(user_id, users.get(user_id, {})) for user_id in everyone),
            tuple(circles),
            tuple(f"Slack: left out {counted(n, what)}" for what, n in left_out.items() if n),
        )


@contextmanager
def _expecting_slack(path: str) -> Iterator[None]:
    try:
        yield
    except (InputError, ValueError, TypeError, KeyError, AttributeError, RecursionError):
        raise InputError(
            f"{path} is damaged, or not as Slack writes it. Export it again."
        ) from None


def _message(record: Record) -> Message:
    addressees = {*MENTION.findall(record.get("text") or ""), record.get("parent_user_id")}
    is_reply = record.get("thread_ts") not in (None, record["ts"])
    return Message(
        record["user"],
        float(record["ts"]),
        frozenset(filter(None, addressees)),
        record["thread_ts"] if is_reply else None,
    )


def _person(user_id: str, user: Record) -> Person:
    profile = user.get("profile") or {}
    name = user.get("real_name") or profile.get("real_name") or user.get("name") or ""
    address = str(profile.get("email") or "").lower()
    return Person(str(user_id), str(name), (address,) if address else ())
