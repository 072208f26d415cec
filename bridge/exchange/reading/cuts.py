"""Where one character's lines end and the next one's begin, and which could belong to either."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise, takewhile

from msgspec import Struct

from bridge.exchange.reading.found import Role
from bridge.exchange.reading.labels import BANNER, KIND_HEADING, Phrase
from bridge.exchange.reading.lexicon import Lexicon
from bridge.exchange.reading.skills import is_known, levelled
from bridge.exchange.reading.vocabulary import GREETING, is_one_of, key, names_secret

_NEUTRAL = (Role.NAME, Role.KIND, Role.TEXT, Role.HEADING)
"""What is as often above a name as under the scores."""
Starts = Sequence[int] | None


class Block(Struct):
    """The phrases of one character, or of lines that are nobody's."""

    phrases: list[Phrase]
    is_sheet: bool
    span: range = range(0)  # The positions of a typed sheet's lines.
    unsure: list[int] = []  # Those at either end, its own or its neighbour's, that are in doubt.
    heading: Phrase | None = None  # The latest line above it to have said PC or NPC.


def blocks_of(lexicon: Lexicon, every: list[Phrase], starts: Starts) -> Iterator[Block]:
    """`starts` cuts typed sheets apart at those positions, rather than where they seem to end."""
    for row, found in ((row, list(same)) for row, same in groupby(every, lambda p: p.line.row)):
        if row or not any(each.score for each in found):
            yield Block(found, is_sheet=bool(row))
            continue
        # A table's tab name or heading, and a hidden tab, are not part of the sheet before them.
        tail, more = takewhile(lambda p: not p.score, found[::-1]), found[-1] is not every[-1]
        tops = ((n, p) for n, p in enumerate(tail, 1) if p.line.rule or KIND_HEADING in p.meanings)
        heads = [n for n, p in tops if more or (p.line.place.hidden and p.line.place.tab == p.text)]
        typed = found[: len(found) - max(heads, default=0)]
        positions, cuts = [each.line.place.position for each in typed], _cuts(lexicon, typed)
        span = range(min(positions), max(positions) + 1)
        ends = sorted({at for at in (cuts if starts is None else starts) if at in span[1:]})
        spans = pairwise([span.start, *ends, span.stop])
        own = [Block([], True, range(a, b), [*cuts.get(a, ()), *cuts.get(b, ())]) for a, b in spans]
        for at, phrase in zip(positions, typed, strict=True):
            own[bisect_right(ends, at)].phrases.append(phrase)
        yield from (*own, Block(found[len(typed) :], is_sheet=False))


def _cuts(lexicon: Lexicon, phrases: list[Phrase]) -> dict[int, range]:
    """By the position of each sheet's first line but the first's: the positions in doubt.

    A sheet cannot start above the last skill or section of the one before, nor under a line that
    opens it. In between, it starts at a greeting, a blank line or a label that was already given.
    """
    filled = [each for each in phrases if each.text]
    lines = dict(sorted({p.line.place.position: p for p in reversed(filled)}.items()))
    spaced = {b.line.place.position for a, b in pairwise(phrases) if not a.text}
    cores, counts = _cores(lexicon, filled, spaced), Counter(p.text for p in lines.values())
    named = {each.line.place.position for each in filled if each.names}
    marked = {at for at, each in lines.items() if each.line.lead or each.title != each.text}
    banners = {n for n, p in lines.items() if BANNER in p.meanings and not p.text[0].islower()}
    hello = {n for n, p in lines.items() if GREETING.match(p.text) or KIND_HEADING in p.meanings}
    top = {p.meanings for at, p in lines.items() if at < cores[0].start in named} - {()}
    ending = {p.meanings for at, p in lines.items() if at >= cores[-1].stop} - {()}
    cuts, start = {}, min(lines)
    for earlier, later in (pair for pair in pairwise(cores) if pair[0].stop <= pair[1].start):
        gap = [at for at in range(earlier.stop, later.start + 1) if at in lines]
        # Without a label for the name, the later sheet starts at its title at the latest.
        titles = [at for at in gap if lines[at].title and counts[lines[at].text] == 1]
        titles = [] if named.intersection(later) or later.start in titles else titles
        prominent = [at for at in titles if at in spaced or at in marked]
        head, tabs = (prominent or titles or gap)[-1], [at for at in gap if lines[at].line.rule]
        name = {key(lines[head].value), *key(lines[head].value).split()} if head in named else ()
        opening = [n for n in gap if n <= head and (n in banners or key(lines[n].title) in name)]
        gap = gap[: gap.index((tabs[-1:] or opening or [head])[0]) + 1]
        body = [b for a, b in pairwise(gap[:1] + gap[:-1]) if _is_body(lexicon, lines[a], lines[b])]
        last = max((at for at in body if lines[at].meanings not in top), default=-1)
        options = tabs[-1:] or [at for at in gap if at > last]
        given = {lines[at].meanings for at in range(start, earlier.stop) if at in lines} - {()}
        again = [at for at in options[:-1] if lines[at].meanings in given][:1]
        greeted = [at for at in options if at in hello][:1]
        blank = [at for at in options if at in spaced and at <= min(spaced & {*greeted} or [at])]
        start = (rivals := blank + greeted or again or options)[-1]
        rivals += [n + 1 for n in gap[:-1] if n >= start and not (lines[n].meanings or n in hello)]
        if not (tabs or opening):
            # A paragraph that touches the later sheet may be its start, unless sheets end that way.
            above = [at for at in gap if at in spaced and start not in spaced][-1:]
            rivals += [at for at in above if lines[at].meanings not in ending]
            rivals += [at for at in titles if at >= prominent[0]] if prominent else titles
        cuts[start] = range(min(rivals), max(rivals) + bool(titles and not (prominent or opening)))
    return cuts


def _cores(lexicon: Lexicon, phrases: list[Phrase], spaced: set[int]) -> list[range]:
    """The positions that each sheet's name and scores span. A score given again is no new sheet."""
    scores, cores = {*lexicon.notation.scores}, [dict[str, int]()]
    marks = [each for each in phrases if each.score or each.names]
    names_last = bool(marks[0].score and marks[-1].names)
    for index, mark in enumerate(marks):
        core, ahead = cores[-1], [id_ := mark.meanings[0].id]
        for each in (each.meanings[0].id for each in marks[index + 1 : index + len(scores) + 2]):
            if each in ahead or (each not in scores and ahead[-1] in scores):
                break
            ahead.append(each)
        again, at = len(core.keys() & ahead & scores), mark.line.place.position
        if mark.score:
            most = 2 * again >= max(4, min(len(scores), 2 * len(core.keys() & scores)))
            anew = id_ in core and most and not is_one_of(mark.label, lexicon.listing.homonyms)
        else:
            anew = not names_last and (again > 0 or (id_ in core and at in spaced))
        cores += [{}] if anew else []
        cores[-1].setdefault(id_, at)
    return [range(min(core.values()), max(core.values()) + 1) for core in cores]


def _is_body(lexicon: Lexicon, last: Phrase, line: Phrase) -> bool:
    """Whether a line is of a sort that comes under a name: a skill, an item, a section."""
    if line.meanings or line.literal or line.line.role:
        return not line.meanings or line.meanings[0].role not in _NEUTRAL
    first = last is not line and last.meanings and _is_body(lexicon, last, last) > bool(last.value)
    skill = levelled(lexicon, line.text) or is_known(lexicon, line.text)
    return bool(first or skill or line.line.bullet or names_secret(line.text))
