"""BBCode and Markdown. Whatever is not ours goes through `plain` before anything else."""

import re
from collections.abc import Iterable
from typing import Protocol

JOINER = "\N{WORD JOINER}"


class Markup(Protocol):
    extension: str

    def plain(self, text: str) -> str:
        """One line that shows as it is."""

    def title(self, marked: str) -> str: ...

    def heading(self, marked: str) -> str: ...

    def bold(self, marked: str) -> str: ...

    def italic(self, marked: str) -> str: ...

    def bullets(self, marked: Iterable[str]) -> str: ...


def _one_line(text: str) -> str:
    return re.sub(r"[^\S\u00a0\u202f]+", " ", text).strip()


class BBCode:
    extension = "txt"

    def plain(self, text: str) -> str:
        return self.prose(_one_line(text))

    def prose(self, text: str) -> str:
        """The text with its tags broken by an invisible character: forums share no escape."""
        return re.sub(r"[\[<]|&(?=#?\w+;)", rf"\g<0>{JOINER}", text)

    def title(self, marked: str) -> str:
        return f"[center][b][u]{marked}[/u][/b][/center]"

    def heading(self, marked: str) -> str:
        return f"[b][u]{marked}[/u][/b]"

    def bold(self, marked: str) -> str:
        return f"[b]{marked}[/b]"

    def italic(self, marked: str) -> str:
        return f"[i]{marked}[/i]"

    def bullets(self, marked: Iterable[str]) -> str:
        return "[list]" + "\n".join(f"[*]{each}" for each in marked) + "[/list]"


class Markdown:
    extension = "md"

    def plain(self, text: str) -> str:
        escaped = re.sub(r"[\\`*_\[\]<>#|~&$]|^[-+]", r"\\\g<0>", _one_line(text))
        escaped = re.sub(r"^(\d+)([.)])", r"\1\\\2", escaped)
        # In a chat, a character named @everyone would ring every phone.
        return escaped.replace("@", f"@{JOINER}")

    def title(self, marked: str) -> str:
        return f"# {marked}"

    def heading(self, marked: str) -> str:
        return f"## {marked}"

    def bold(self, marked: str) -> str:
        return f"**{marked}**"

    def italic(self, marked: str) -> str:
        return f"*{marked}*"

    def bullets(self, marked: Iterable[str]) -> str:
        return "\n".join(f"- {each}" for each in marked)


MARKUPS: dict[str, Markup] = {"bbcode": BBCode(), "markdown": Markdown()}
