"""Where one typed sheet ends and the next begins, and which lines could belong to either."""

from collections import Counter
from itertools import pairwise

from bridge.exchange.reading.found import Role
from bridge.exchange.reading.labels import BANNER, KIND_HEADING, Phrase
from bridge.exchange.reading.lexicon import Lexicon
from bridge.exchange.reading.skills import is_known, levelled
from bridge.exchange.reading.vocabulary import GREETING, TITLE, is_one_of, key, names_secret

_NEUTRAL = (Role.NAME, Role.KIND, Role.TEXT, Role.HEADING)
"""What is as often above a name as under the scores."""


def find_cuts(lexicon: Lexicon, phrases: list[Phrase]) -> dict[int, range]:
    """By the position of each sheet's first line but the first's: the positions in doubt."""
    filled = [each for each in phrases if each.text]
    lines = dict(sorted({p.line.place.position: p for p in reversed(filled)}.items()))
    spaced = {b.line.place.position for a, b in pairwise(phrases) if not a.text}
    cores, counts = _cores(lexicon, filled, spaced), Counter(p.text for p in lines.values())
    named = {each.line.place.position for each in filled if each.names}
    ending = {key(p.label or p.text) for at, p in lines.items() if cores and at >= cores[-1].stop}
    cuts, start = {}, min(lines)
    for earlier, later in (pair for pair in pairwise(cores) if pair[0].stop <= pair[1].start):
        gap = [at for at in range(earlier.stop, later.start + 1) if at in lines]
        # Without a label for the name, the later sheet starts at its title at the latest.
        titles = [at for at in gap if lines[at].title and counts[lines[at].text] == 1]
        titles = [] if named.intersection(later) or later.start in titles else titles
        prominent = [at for at in titles if at in spaced or lines[at].prominent]
        head = (prominent or titles or gap)[-1]
        gap = gap[: gap.index(head) + 1]
        tabs = [at for at in gap if lines[at].line.rule][-1:]
        opening = tabs or [at for at in gap if _opens(lines[at], lines[head], spaced=at in spaced)]
        gap = gap[: gap.index(opening[0]) + 1] if opening else gap
        body = [b for a, b in pairwise(gap[:1] + gap[:-1]) if _is_body(lexicon, lines[a], lines[b])]
        options = gap[-1:] if tabs else [at for at in gap if at > max(body, default=-1)]
        given = {lines[at].meanings for at in range(start, earlier.stop) if at in lines} - {()}
        again = [at for at in options[:-1] if lines[at].meanings in given][:1]
        greeted = [at for at in options if GREETING.match(lines[at].text)][:1]
        rivals = [at for at in options if at in spaced and at <= min(greeted, default=at)]
        rivals = rivals + greeted or again or options
        start = rivals[-1]
        # A paragraph that touches the later sheet may be its start, unless sheets end that way.
        for at in [at for at in gap if at in spaced and start not in spaced and not opening][-1:]:
            rivals += [] if key(lines[at].label or lines[at].text) in ending else [at]
        loose = (at for at in gap[:-1] if at >= start and not (lines[at].meanings or greeted))
        rivals += [at + 1 for at in loose] + (
            [] if opening else [at for at in titles if at >= min(prominent, default=0)]
        )
        cuts[start] = range(min(rivals), max(rivals) + bool(titles and not (prominent or opening)))
    return cuts


def _cores(lexicon: Lexicon, phrases: list[Phrase], spaced: set[int]) -> list[range]:
    """The positions that each sheet's name and scores span. A score given again is no new sheet."""
    scores, cores = {*lexicon.notation.scores}, list[dict[str, int]]()
    marks = [each for each in phrases if each.score or each.names]
    names_last = bool(marks and marks[0].score and marks[-1].names)
    for index, mark in enumerate(marks):
        core, ahead = cores[-1] if cores else {}, [id_ := mark.meanings[0].id]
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
        cores += [{}] if anew or not cores else []
        cores[-1].setdefault(id_, at)
    return [range(min(core.values()), max(core.values()) + 1) for core in cores]


def _opens(line: Phrase, head: Phrase, *, spaced: bool) -> bool:
    """Whether a line can only be the top of a sheet: a banner, say, or its name as a title."""
    repeats = head.names and set(key(line.title).split()) <= set(key(head.value).split())
    titled = line.title and (repeats or (TITLE.fullmatch(line.text) and not line.line.bullet))
    return bool(BANNER in line.meanings or titled or (spaced and KIND_HEADING in line.meanings))


def _is_body(lexicon: Lexicon, last: Phrase, line: Phrase) -> bool:
    """Whether a line is of a sort that comes under a name: a skill, an item, a section."""
    if line.meanings or line.literal or line.line.role:
        return not line.meanings or line.meanings[0].role not in _NEUTRAL
    first = last is not line and last.meanings and _is_body(lexicon, last, last) > bool(last.value)
    skill = levelled(lexicon, line.text) or is_known(lexicon, line.text)
    return bool(first or skill or line.line.bullet or names_secret(line.text))
