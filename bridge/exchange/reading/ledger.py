"""Where each line of one sheet went, and the remarks on it."""

from collections import defaultdict

from bridge.exchange.reading.found import Place, Source
from bridge.protocol.exchange import Remark, SourceLine
from rules.core.text import Text, say

GM_NOTES = "@gm_notes"
REMARKS = 100
Arg = str | int | Text


class Ledger:
    def __init__(self, notes: str = GM_NOTES) -> None:
        self._notes = notes
        """The field that takes what is secret or not understood."""
        self._remarks: dict[tuple[Source, str, str | None], Remark] = {}
        self.doubted: set[str | None] = set()
        self.texts: dict[str, list[str]] = defaultdict(list)
        self.sources: dict[str, Source] = {}
        self.uses: dict[Place, dict[tuple[str, str], None]] = defaultdict(dict)

    def use(self, source: Source, path: str) -> None:
        self.sources.setdefault(path, source)
        self.uses[source.place][path, source.text] = None

    def write(self, source: Source, path: str, text: str) -> None:
        self.use(source, path)
        self.texts[path].append(text)

    def remark(self, source: Source, why: str, field: str | None = None, **args: Arg) -> None:
        """With a `field`, a point to check. The message `why` quotes the source as `text`."""
        notes = say("reading-gm-notes" if self._notes == GM_NOTES else "reading-notes")
        text = say(why, text=source.quoted, notes=notes, **args)
        self.doubted.add(field)
        self._remarks[source, why, field] = Remark(source.place.number, text, bool(field), field)

    def note(self, source: Source, why: str = "", field: str = "", **args: Arg) -> None:
        """Puts a source in the notes, once. With a reason, that is a point to check too."""
        if (self._notes, source.text) not in self.uses[source.place]:
            self.write(source, self._notes, source.text)
        elif not why:
            return
        self._remarks.pop((source, "reading-kept", ""), None)
        self.remark(source, why or "reading-kept", why and (field or self._notes), **args)

    def figure(self, source: Source, field: str, value: int, book: range, *, alone: bool) -> None:
        """The one rule for a figure that is kept: no doubt if alone, and in the book's range."""
        if not alone:
            self.note(source, "reading-first-number", field, value=value)
        elif value not in book:
            self.remark(source, "reading-unusual", field, value=value, low=book[0], high=book[-1])

    def lines(
        self, places: list[Place], span: range, unsure: list[Place]
    ) -> tuple[SourceLine, ...]:
        uses = ((p, tuple({path: None for path, _ in self.uses[p]})) for p in places)
        return tuple(
            SourceLine(p.number, p.text, u, p.position if p.position in span else None, p in unsure)
            for p, u in uses
        )

    def remarks(self) -> tuple[Remark, ...]:
        """In the file's order. If there are too many, doubts are the last to go."""
        ranked = sorted(self._remarks.values(), key=lambda remark: not remark.doubt)
        shown = sorted(ranked[:REMARKS], key=lambda remark: remark.line or 0)
        more = Remark(None, say("reading-more", count=len(ranked) - REMARKS), doubt=False)
        return (*shown, more) if ranked[REMARKS:] else tuple(shown)
