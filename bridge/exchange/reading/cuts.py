"""Where one character's lines end and the next one's begin, and which could belong to either.

A sheet's core runs from its name or first score to its last. Between two cores is a gap, which is
cut in two. Lines are known by their position in the file.
"""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise, takewhile

from msgspec import Struct

from bridge.exchange.reading.found import Meaning, Role
from bridge.exchange.reading.labels import BANNER, KIND_HEADING, Phrase
from bridge.exchange.reading.lexicon import Lexicon
from bridge.exchange.reading.skills import is_known, levelled
from bridge.exchange.reading.vocabulary import GREETING, is_one_of, key, names_secret

_NEUTRAL = (Role.NAME, Role.KIND, Role.TEXT, Role.HEADING)
"""Labels that are as often above a name as under the scores."""
_Label = tuple[Meaning, ...]
Starts = Sequence[int] | None


class Block(Struct):
    """The phrases of one character, or of lines that are nobody's."""

    phrases: list[Phrase]
    is_sheet: bool
    span: range = range(0)  # The positions of a typed sheet's lines.
    unsure: list[int] = []  # Those at either end, its own or its neighbour's, that are in doubt.
    heading: Phrase | None = None  # The latest line above it to have said PC or NPC.


def blocks_of(lexicon: Lexicon, phrases: list[Phrase], starts: Starts) -> Iterator[Block]:
    """A file's blocks: each row of a table of characters, each typed sheet, and what is left.

    `starts` cuts typed sheets apart at those positions, rather than where they seem to end.
    """
    table_tab = None
    for row, group in groupby(phrases, lambda phrase: phrase.line.row):
        run = list(group)
        table_tab = row.tab if row else table_tab
        if row or not any(phrase.score for phrase in run):
            yield Block(run, is_sheet=bool(row))
        else:
            start = _start_of_sheets(run, table_tab)
            end = _end_of_sheets(run, table_follows=run[-1] is not phrases[-1])
            yield Block(run[:start], is_sheet=False)
            yield from _typed_sheets(lexicon, run[start:end], starts)
            yield Block(run[end:], is_sheet=False)


def _start_of_sheets(run: list[Phrase], table_tab: str | None) -> int:
    """The index at which typed sheets start: past what is left of the tab of a table above."""
    left = list(takewhile(lambda phrase: phrase.line.place.tab == table_tab, run))
    return 0 if any(phrase.score for phrase in left) else len(left)


def _end_of_sheets(run: list[Phrase], *, table_follows: bool) -> int:
    """The index at which typed sheets end: at the heading of a table, or at a hidden tab."""
    last_score = max(index for index, phrase in enumerate(run) if phrase.score)
    for index, phrase in enumerate(run[last_score + 1 :], start=last_score + 1):
        is_heading = phrase.line.rule or KIND_HEADING in phrase.meanings
        names_hidden_tab = phrase.line.place.hidden and phrase.line.place.tab == phrase.text
        if is_heading and (table_follows or names_hidden_tab):
            return index
    return len(run)


def _typed_sheets(lexicon: Lexicon, phrases: list[Phrase], starts: Starts) -> list[Block]:
    """A block for each of the sheets that are typed one after the other."""
    doubts = _Cutter(lexicon, phrases).cuts()
    first = min(phrase.position for phrase in phrases)
    last = max(phrase.position for phrase in phrases)
    cuts = sorted({at for at in (doubts if starts is None else starts) if first < at <= last})
    sheets = []
    for start, stop in pairwise([first, *cuts, last + 1]):
        unsure = [*doubts.get(start, ()), *doubts.get(stop, ())]
        sheets.append(Block([], is_sheet=True, span=range(start, stop), unsure=unsure))
    for phrase in phrases:
        sheets[bisect_right(cuts, phrase.position)].phrases.append(phrase)
    return sheets


class _Cutter:
    """Finds where each typed sheet starts, in the gap above its core."""

    def __init__(self, lexicon: Lexicon, phrases: list[Phrase]) -> None:
        self._lexicon = lexicon
        self._lines: dict[int, Phrase] = {}  # The first phrase of each line that is not blank.
        for phrase in phrases:
            if phrase.text:
                self._lines.setdefault(phrase.position, phrase)
        self._text_counts = Counter(line.text for line in self._lines.values())
        self._named = {phrase.position for phrase in phrases if phrase.names}
        self._after_blank = {below.position for above, below in pairwise(phrases) if not above.text}
        self._cores = _cores(lexicon, phrases, self._after_blank)
        # The two ends of the text show which labels its author puts first, and which last.
        top = self._cores[0].start
        self._opening_labels = self._labels(0, top) if top in self._named else set()
        self._closing_labels = self._labels(self._cores[-1].stop, max(self._lines) + 1)

    def cuts(self) -> dict[int, range]:
        """By the position at which each sheet but the first starts, the positions in doubt."""
        cuts, start = {}, 0
        for earlier, later in pairwise(self._cores):
            if earlier.stop <= later.start:
                gap = [at for at in range(earlier.stop, later.start + 1) if at in self._lines]
                start, unsure = self._cut(gap, later, given=self._labels(start, earlier.stop))
                cuts[start] = unsure
        return cuts

    def _cut(self, gap: list[int], core: range, given: set[_Label]) -> tuple[int, range]:
        """Where the sheet of `core` starts, and the positions in doubt.

        `gap` ends with the core's first line. `given` are the labels of the sheet before.
        """
        titles = self._titles(gap, core)
        prominent = [at for at in titles if self._is_prominent(at)]
        name_line = (prominent or titles or gap)[-1]
        banners = [at for at in gap if at <= name_line and self._announces(at, name_line)]
        dividers = [at for at in gap if self._lines[at].line.rule]  # Tab names and chat headers.
        # The sheet starts at a divider, or else no lower than its banner or its name.
        latest = dividers[-1] if dividers else min(banners, default=name_line)
        gap = [at for at in gap if at <= latest]
        starts = [latest] if dividers else self._likely_starts(self._under_body(gap), given)
        start = starts[-1]
        # Unlabelled text at the top of a sheet may as well be the end of the one before.
        starts += [at + 1 for at in gap if start <= at < latest and self._is_plain_text(at)]
        if not (dividers or banners):
            starts += self._last_paragraph(gap) if start not in self._after_blank else []
            starts += [at for at in titles if not prominent or at >= prominent[0]]
        title_is_guessed = titles and not (prominent or banners)
        return start, range(min(starts), max(starts) + (1 if title_is_guessed else 0))

    def _titles(self, gap: list[int], core: range) -> list[int]:
        """The lines that could name a sheet whose core does not. A repeated line is no name."""
        titles = [at for at in gap if self._lines[at].title]
        titles = [at for at in titles if self._text_counts[self._lines[at].text] == 1]
        return [] if self._named.intersection(core) or core.start in titles else titles

    def _under_body(self, gap: list[int]) -> list[int]:
        """The lines of a gap that are under the earlier sheet's last skill, item or section."""
        for index in reversed(range(len(gap) - 1)):
            line = self._lines[gap[index]]
            above = self._lines[gap[index - 1]] if index else None
            if line.meanings not in self._opening_labels and _is_body(self._lexicon, line, above):
                return gap[index + 1 :]
        return gap

    def _likely_starts(self, options: list[int], given: set[_Label]) -> list[int]:
        """The lines at which a sheet seems to start. The last in the list is the likeliest."""
        paragraphs = [at for at in options if at in self._after_blank]
        greeting = next((at for at in options if self._is_greeting(at)), None)
        if greeting in paragraphs:
            return [at for at in paragraphs if at <= greeting]
        if greeting is not None:
            return [*paragraphs, greeting]
        repeated_labels = [at for at in options[:-1] if self._lines[at].meanings in given]
        return paragraphs or repeated_labels[:1] or options

    def _last_paragraph(self, gap: list[int]) -> list[int]:
        """The start of the paragraph that touches the later sheet, unless sheets end that way."""
        paragraphs = [at for at in gap if at in self._after_blank]
        if not paragraphs or self._lines[paragraphs[-1]].meanings in self._closing_labels:
            return []
        return [paragraphs[-1]]

    def _labels(self, start: int, stop: int) -> set[_Label]:
        return {self._lines[at].meanings for at in range(start, stop) if at in self._lines} - {()}

    def _announces(self, at: int, name_line: int) -> bool:
        """Whether a line is a banner, or a title that repeats the name or a word of it."""
        line, name = self._lines[at], key(self._lines[name_line].value)
        if BANNER in line.meanings and not line.text[0].islower():
            return True
        return name_line in self._named and key(line.title) in (name, *name.split())

    def _is_prominent(self, at: int) -> bool:
        """Whether a title follows a blank line, is in bold, or is worded as in "Fiche de Rose"."""
        title = self._lines[at]
        return at in self._after_blank or bool(title.line.lead) or title.title != title.text

    def _is_greeting(self, at: int) -> bool:
        """Whether a line introduces a sheet, as "Bonjour" and "Les PNJ" do."""
        line = self._lines[at]
        return bool(GREETING.match(line.text)) or KIND_HEADING in line.meanings

    def _is_plain_text(self, at: int) -> bool:
        return not (self._lines[at].meanings or self._is_greeting(at))


def _cores(lexicon: Lexicon, phrases: list[Phrase], after_blank: set[int]) -> list[range]:
    """The positions that each sheet's name and scores span. One repeated score is no new sheet."""
    scores = set(lexicon.notation.scores)
    entries = [phrase for phrase in phrases if phrase.score or phrase.names]
    ids = [entry.meanings[0].id for entry in entries]
    names_come_last = entries[0].score and entries[-1].names
    cores: list[dict[str, int]] = [{}]  # The position of each name and score, by its id.
    for index, (entry, id_) in enumerate(zip(entries, ids, strict=True)):
        given = cores[-1].keys() & scores
        repeated = given.intersection(_one_sheet_of(ids[index : index + len(scores) + 2], scores))
        if entry.score:
            most = len(repeated) > 1 and (repeated == given or len(repeated) >= len(scores) / 2)
            may_be_skill = is_one_of(entry.label, lexicon.listing.homonyms)
            is_new = id_ in given and most and not may_be_skill
        else:
            second_name = id_ in cores[-1] and entry.position in after_blank
            is_new = not names_come_last and (bool(repeated) or second_name)
        if is_new:
            cores.append({})
        cores[-1].setdefault(id_, entry.position)
    return [range(min(core.values()), max(core.values()) + 1) for core in cores]


def _one_sheet_of(ids: list[str], scores: set[str]) -> list[str]:
    """The first ids of names and scores, up to one that is repeated or a name after a score."""
    for index, (previous, id_) in enumerate(pairwise(ids), start=1):
        if id_ in ids[:index] or (previous in scores and id_ not in scores):
            return ids[:index]
    return ids


def _is_body(lexicon: Lexicon, phrase: Phrase, above: Phrase | None) -> bool:
    """Whether a line is of a sort that comes under a name: a skill, an item, a section."""
    if phrase.meanings:
        return _has_body_label(phrase)
    if phrase.literal or phrase.line.role or phrase.line.bullet or names_secret(phrase.text):
        return True
    under_heading = above is not None and _has_body_label(above) and not above.value
    return under_heading or levelled(lexicon, phrase.text) or is_known(lexicon, phrase.text)


def _has_body_label(phrase: Phrase) -> bool:
    return bool(phrase.meanings) and phrase.meanings[0].role not in _NEUTRAL
