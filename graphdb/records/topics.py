"""Topics: the equipment, modules and elements that clauses are about."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Topic:
    """A stored topic. No two share a name or an alias, in any letter case."""

    id: str
    name: str
    description: str = ""
    aliases: tuple[str, ...] = ()
    parent: str | None = None  # the id of the topic that this one is part of
    discovered: bool = False  # proposed by normgraph, and not yet taken up by anybody
    former: tuple[str, ...] = ()  # ids and names that old labels may still know it by

    @property
    def text(self) -> str:
        """What the topic is compared by."""
        return f"{self.name}. {self.description}" if self.description else self.name

    @property
    def wording(self) -> str:
        """Its text with its aliases: what clauses are matched against."""
        return ", ".join((self.name, *self.aliases)) + self.text.removeprefix(self.name)
