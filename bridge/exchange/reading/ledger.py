"""Where each line of one sheet went, and the remarks on it."""

from collections import defaultdict

from bridge.exchange.reading.found import Place, Source
from bridge.protocol.exchange import Remark
from rules.core.text import Text, say

GM_NOTES, REMARKS = "@gm_notes", 100
Arg = str | int | Text


class Ledger:
    def __init__(self, notes: str = GM_NOTES) -> None:
        """`notes` is the field that takes what is secret or not understood."""
        self._notes = notes
        self._noted: set[Source] = set()
        self._remarks: dict[tuple[Source, str], Remark] = {}
        self.doubted: set[str] = set()  # The fields that have a point to check.
        self.sources: dict[str, Source] = {}  # Where each field was first given.
        self.texts: dict[str, list[str]] = defaultdict(list)  # The lines of each field of prose.
        self.uses: dict[Place, dict[str, None]] = defaultdict(dict)

    def use(self, source: Source, path: str, text: str | None = None) -> None:
        """Records where a source went. A `text` is one more line of that field."""
        self.sources.setdefault(path, source)
        self.uses[source.place][path] = None
        if text is not None:
            self.texts[path].append(text)

    def remark(self, source: Source, why: str, field: str = "", **args: Arg) -> None:
        """With a `field`, a point to check. The message `why` quotes the source as `text`."""
        notes = say("reading-gm-notes" if self._notes == GM_NOTES else "reading-notes")
        text = say(why, text=source.quoted, notes=notes, **args)
        remark = Remark(source.place.number, text, bool(field), field or None)
        self._remarks[source, why + field] = remark
        self.doubted.add(field)

    def note(self, source: Source, why: str = "", field: str = "", **args: Arg) -> None:
        """Puts a source in the notes, once. With a reason, that is a point to check too."""
        if source not in self._noted:
            self._noted.add(source)
            self.use(source, self._notes, source.text)
            self.remark(source, "reading-kept")
        if why:
            self._remarks.pop((source, "reading-kept"), None)
            self.remark(source, why, field or self._notes, **args)

    def figure(self, source: Source, field: str, value: int, book: range, *, alone: bool) -> None:
        """The one rule for a figure that is kept: no doubt if alone, and in the book's range."""
        if not alone:
            self.note(source, "reading-first-number", field, value=value)
        elif value not in book:
            self.remark(source, "reading-unusual", field, value=value, low=book[0], high=book[-1])

    def remarks(self) -> tuple[Remark, ...]:
        """In the file's order. If there are too many, doubts are the last to go."""
        ranked = sorted(self._remarks.values(), key=lambda remark: not remark.doubt)
        shown = sorted(ranked[:REMARKS], key=lambda remark: remark.line or 0)
        more = Remark(None, say("reading-more", count=len(ranked) - REMARKS), doubt=False)
        return (*shown, more) if len(ranked) > REMARKS else tuple(shown)
