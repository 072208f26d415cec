"""Any file of sheets in, characters and remarks out; or a refusal that says why not."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise, takewhile

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from bridge.exchange.document import Record, read_document
from bridge.exchange.reading.cuts import find_cuts
from bridge.exchange.reading.found import Findings, Found, Line, Role, Source
from bridge.exchange.reading.labels import KIND_HEADING, Phrase, phrases
from bridge.exchange.reading.ledger import Ledger
from bridge.exchange.reading.lexicon import Lexicon
from bridge.exchange.reading.lines import text_lines, text_of, workbook_lines
from bridge.exchange.reading.sections import Sections
from bridge.exchange.reading.sheet_builder import SheetBuilder
from bridge.exchange.reading.tables import read_tables
from bridge.protocol import limits
from bridge.protocol.exchange import Remark
from rules.core.errors import RefusalError
from rules.core.fields import ChoiceField
from rules.core.text import say

# It may have been copied with the fence that a chat or a forum put around it.
_JSON = re.compile(r'\s*+(?:(?:```\w*|\[code\]|//[^\n]*)\s*+){0,9}(?=(?:\[\s*)?\{\s*["}])')
_WORD = re.compile(r"[^\W\d]{3,}")
_PLURAL = re.compile(r"(?i)\w+s\b|the |liste ")


class _Block(Struct):
    """The phrases of one character, or of lines that are nobody's."""

    phrases: list[Phrase]
    span: range = range(0)
    """The positions of a typed sheet's lines."""
    unsure: list[int] = []
    """Those at either end that could be a neighbour's as well as its own."""


def read(
    content: bytes,
    games: Sequence[Lexicon],
    *,
    gm: bool = True,
    starts: Sequence[int] | None = None,
) -> Findings:
    """`starts` cuts typed sheets apart at those lines, rather than where the reader would."""
    if len(content) > limits.FILE_BYTES:
        raise RefusalError("file_too_large", kilobytes=limits.FILE_BYTES // 1024)
    if content.startswith(b"PK\x03\x04"):
        lines = workbook_lines(content)
    elif start := _JSON.match(text := text_of(content)):
        inside = text[start.end() :].rstrip().removesuffix("```").removesuffix("[/code]")
        return _from_json("\n" * start[0].count("\n") + inside, games)
    else:
        lines = text_lines(text, lambda cell: any(each.score(cell) for each in games))
    words = {word for line in lines for word in _WORD.findall(line.text)}
    possible = (each for each in games if any(map(each.score, words)))
    found = {e: phrases(e, read_tables(e, list(_whole_secrets(e, lines)))) for e in possible}
    scores = {each: len({p.score for p in found[each]} - {""}) for each in found}
    # Of several games, the one whose scores the file gives most of is chosen.
    if not (ranked := sorted(filter(scores.get, scores), key=scores.__getitem__)):
        raise RefusalError("file_no_sheet") if games[1:] else _nothing_found(games[0])
    if any(scores[each] in (scores[ranked[-1]], len(each.notation.scores)) for each in ranked[:-1]):
        raise RefusalError("file_which_game")
    return _characters(ranked[-1], lines, [*_blocks(ranked[-1], found[ranked[-1]], starts)], gm=gm)


def _whole_secrets(lexicon: Lexicon, lines: list[Line]) -> Iterator[Line]:
    """A secret part that has every score in it is read as sheets, which will be NPCs'."""
    for role, group in groupby(lines, key=lambda line: line.role):
        run = list(group)
        words = (word for line in run for word in _WORD.findall(line.text)) if role else ()
        if set(map(lexicon.score, words)) >= set(lexicon.notation.scores):
            run = [replace(line, role=None, cells=tuple(map(str, line.cells))) for line in run]
        yield from run


def _blocks(
    lexicon: Lexicon, every: list[Phrase], starts: Sequence[int] | None
) -> Iterator[_Block]:
    for row, same in groupby(every, key=lambda each: each.line.row):
        found = list(same)
        if row or not any(each.score for each in found):
            yield _Block(found)
            continue
        # What stands above a table, from its tab's name or its heading on, is not the last sheet's.
        tail = [*takewhile(lambda each: not each.score, found[::-1])] * (found[-1] is not every[-1])
        heads = [
            n for n, p in enumerate(tail, 1) if (p.means(Role.KIND) and not p.value) or p.line.rule
        ]
        found, above = found[: len(found) - max(heads, default=0)], tail[: max(heads, default=0)]
        positions, cuts = [each.line.place.position for each in found], find_cuts(lexicon, found)
        span = range(min(positions), max(positions) + 1)
        ends = sorted({at for at in (cuts if starts is None else starts) if at in span[1:]})
        spans = [range(*each) for each in pairwise([span.start, *ends, span.stop])]
        sheets = [
            _Block([], each, [*cuts.get(each.start, ()), *cuts.get(each.stop, ())])
            for each in spans
        ]
        for at, phrase in zip(positions, found, strict=True):
            sheets[bisect_right(ends, at)].phrases.append(phrase)
        yield from (*sheets, _Block(above[::-1]))


def _characters(lexicon: Lexicon, lines: list[Line], blocks: list[_Block], *, gm: bool) -> Findings:
    """A line outside every sheet is skipped, unless it is a secret or goes on from the only one."""
    sheets, heading, skipped = list[tuple[_Block, Phrase | None]](), None, Ledger()
    own = [b for b in blocks if b.span or any(p.line.row for p in b.phrases[:1])]
    named = {p.value: block for block in own for p in block.phrases if p.names}
    for block in blocks:
        filled = [p for p in block.phrases if p.text and (p.meanings or not p.line.rule)]
        if any(block is each for each in own):
            top = takewhile(lambda each: not each.score, filled)
            sheets.append((block, heading))
            heading = [heading, *(p for p in top if KIND_HEADING in p.meanings and block.span)][-1]
        elif len(own) == len(sheets) == 1 and any(p.meanings and not p.names for p in filled[:1]):
            own[0].phrases += block.phrases
        else:
            for phrase in filled:
                owner = next((named[cell] for cell in phrase.line.cells if cell in named), None)
                if KIND_HEADING in phrase.meanings:
                    heading = phrase
                elif phrase.line.role is Role.SECRET and (owner or sheets):
                    (owner or sheets[-1][0]).phrases.append(phrase)
                else:
                    source = Source(phrase.line.place, phrase.line.place.text)
                    skipped.remark(source, "reading-skipped", "@lines")
    if len(sheets) > limits.IMPORTED:
        raise RefusalError("file_crowded", limit=limits.IMPORTED)
    characters = tuple(_character(lexicon, lines, *each, gm=gm) for each in sheets)
    starts = tuple(b.span.start for a, b in pairwise(blocks) if a.span and b.span)
    return Findings(lexicon.game, characters, skipped.remarks(), starts)


def _character(
    lexicon: Lexicon, lines: list[Line], block: _Block, above: Phrase | None, *, gm: bool
) -> Found:
    """`above` is the latest line before the block to have said PC or NPC."""
    own = [*(lines[at].place for at in block.span), *(p.line.place for p in block.phrases)]
    places = [each for each in dict.fromkeys(own) if each.text.strip()] or own
    core = next((each.line.place for each in block.phrases if each.score), places[0])
    builder = SheetBuilder(lexicon, places[0], gm=gm)
    Sections(lexicon, block.phrases, builder).read()
    if core.hidden:
        builder.add(KIND_HEADING, Source(core, ""), "pnj", "reading-kind-hidden")
    elif above and "@kind" not in builder.ledger.sources and above.line.place.tab != core.tab:
        builder.add(KIND_HEADING, above.source, "pnj", "reading-kind-tab")
    elif above and "@kind" not in builder.ledger.sources:
        # Above a typed sheet, "PNJ" may be said of that one alone.
        sure = not block.span or above.line.rule or _PLURAL.match(above.text)
        builder.add(KIND_HEADING, above.source, doubt="" if sure else "reading-kind-above")
    unsure = [lines[at].place for at in block.unsure if lines[at].text]
    for place in unsure[:1]:
        source, count = Source(place, place.text), len(unsure) - 1
        builder.ledger.remark(source, "reading-either-sheet", "@lines", count=count)
    for place in [p for p in places if p.tab != core.tab and builder.ledger.uses[p]][:1]:
        builder.ledger.remark(Source(place, place.tab), "reading-other-tab", "@lines")
    return builder.finish(places, block.span, unsure)


def _nothing_found(lexicon: Lexicon) -> RefusalError:
    if not lexicon.notation.scores:
        return RefusalError("file_json_only", game=lexicon.game.label)
    score = lexicon.fields[lexicon.notation.scores[0]].label
    return RefusalError("file_no_sheet_of", game=lexicon.game.label, score=score)


def _from_json(text: str, lexicons: Sequence[Lexicon]) -> Findings:
    document = read_document(text)
    lexicon = next((each for each in lexicons if each.game.id == document.game), None)
    if lexicon is None:
        raise RefusalError("file_other_game", game=document.game[: limits.NAME_LENGTH])
    if not document.characters:
        raise RefusalError("file_empty")
    if len(document.characters) > limits.IMPORTED:
        raise RefusalError("file_crowded", limit=limits.IMPORTED)
    return Findings(lexicon.game, tuple(_checked(each, lexicon) for each in document.characters))


def _checked(record: Record, lexicon: Lexicon) -> Found:
    try:
        sheet = msgspec.convert(record.sheet, lexicon.game.sheet_type)
    except msgspec.ValidationError as error:
        detail = f"{record.name}: {error}"[: limits.DETAIL_LENGTH]
        raise RefusalError("file_bad_value", detail=detail) from None
    values, doubts = dict(record.sheet), {}
    for id_, field in lexicon.fields.items():
        if id_ in lexicon.notation.scores and id_ not in values:
            doubts[id_] = say("reading-missing", what=field.label, value=getattr(sheet, id_))
        elif isinstance(field, ChoiceField) and id_ in values:
            labels = {choice.value: choice.label for choice in field.choices}
            if values[id_] not in labels:
                kept = labels[field.default]
                doubts[id_] = say("reading-lacking", what=field.label, text=values[id_], value=kept)
                values[id_] = field.default
    remarks = tuple(Remark(None, text, field=id_) for id_, text in doubts.items())
    return Found(record.name, values, record.kind, record.gm_notes, remarks)
