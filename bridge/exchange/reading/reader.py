"""Any file of sheets in, characters and remarks out; or a refusal that says why not."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile

import msgspec
from msgspec.structs import replace

from bridge.exchange.document import Record, read_document
from bridge.exchange.reading.found import Findings, Found, Line, Remarks, Role, Source, Value
from bridge.exchange.reading.labels import phrases
from bridge.exchange.reading.lexicon import Lexicon
from bridge.exchange.reading.lines import text_lines, text_of, workbook_lines
from bridge.exchange.reading.numbers import read_number
from bridge.exchange.reading.sections import Sections, split_sheets
from bridge.exchange.reading.sheet_builder import make_sheet
from bridge.exchange.reading.tables import read_tables
from bridge.exchange.reading.vocabulary import kind_named
from bridge.protocol import limits
from bridge.protocol.exchange import Remark
from rules.core.errors import RefusalError
from rules.core.fields import ChoiceField
from rules.core.text import say

# It may have been copied with the fence that a chat or a forum put around it.
_JSON = re.compile(r'\s*+(?:(?:```\w*|\[code\]|//[^\n]*)\s*+){0,9}(?=(?:\[\s*)?\{\s*["}])')
_WORD = re.compile(r"[^\W\d]{3,}")


def read(content: bytes, lexicons: Sequence[Lexicon]) -> Findings:
    """Of several games, the one whose scores the file gives most of is chosen."""
    if len(content) > limits.FILE_BYTES:
        raise RefusalError("file_too_large", kilobytes=limits.FILE_BYTES // 1024)
    if content.startswith(b"PK\x03\x04"):
        return _from_lines(list(workbook_lines(content)), lexicons)
    text = text_of(content)
    if start := _JSON.match(text):
        inside = text[start.end() :].rstrip().removesuffix("```").removesuffix("[/code]")
        return _from_json("\n" * start[0].count("\n") + inside, lexicons)
    lines = text_lines(text, lambda cell: any(each.score(cell) for each in lexicons))
    return _from_lines(lines, lexicons)


def _from_lines(lines: list[Line], lexicons: Sequence[Lexicon]) -> Findings:
    words = {word for line in lines for word in _WORD.findall(line.text)}
    readings = {one: list(_blocks(one, lines)) for one in lexicons if any(map(one.score, words))}
    ranked = [(_most_scores(each, blocks), each, blocks) for each, blocks in readings.items()]
    ranked.sort(key=lambda reading: len(reading[0]), reverse=True)
    if not ranked or not ranked[0][0]:
        raise RefusalError("file_no_sheet") if lexicons[1:] else _nothing_found(lexicons[0])
    (scores, lexicon, blocks), *others = ranked
    for rival, other, _ in others:
        if len(rival) == len(scores) or len(rival - scores) == len(other.notation.scores):
            raise RefusalError("file_which_game")
    characters, skipped, heading = [], Remarks(), list[Value]()
    for block in blocks:
        # A line such as "PNJ" heads all the characters under it.
        top = takewhile(lambda value: value.role is not Role.NUMBER, block)
        kind = [value for value in top if value.id == "heading"][-1:] or heading
        heading = [value for value in block if value.id == "heading"][-1:] or heading
        values = [value for value in block if value.id != "heading"]
        if not any(value.role is Role.NUMBER and value.text for value in values):
            for source in dict.fromkeys(value.source for value in values):
                skipped.doubt(source, "reading-skipped", None)
        else:
            characters.append(values if any(v.role is Role.KIND for v in values) else values + kind)
    if len(characters) > limits.IMPORTED:
        raise RefusalError("file_crowded", limit=limits.IMPORTED)
    sheets = tuple(make_sheet(lexicon, each) for each in characters)
    return Findings(lexicon.game, sheets, skipped.sorted())


def _blocks(lexicon: Lexicon, lines: list[Line]) -> Iterator[list[Value]]:
    """The values of each character, and of each stretch of lines that is nobody's."""
    rows: list[list[Value]] = []
    for _, group in groupby(read_tables(lexicon, list(_whole_secrets(lexicon, lines))), key=type):
        parts = list(group)
        found = phrases(lexicon, [each for each in parts if isinstance(each, Line)])
        first = next((each for each in found if each.text), None)
        if first is None:
            rows = [each for each in parts if isinstance(each, list)]
            yield from rows
        elif any(each.score for each in found):
            yield from (list(Sections(lexicon, sheet)) for sheet in split_sheets(lexicon, found))
        elif len(rows) == 1 and first.meanings and not first.means(Role.NAME):
            rows[0] += Sections(lexicon, found, scored=True)
        else:
            for line in dict.fromkeys(each.line for each in found if each.text):
                source = Source(line.number, line.text.replace("\t", " ; "))
                id_ = "heading" if kind_named(line.text) else ""
                yield [Value(Role.KIND, line.text, source, id_)]


def _whole_secrets(lexicon: Lexicon, lines: list[Line]) -> Iterator[Line]:
    """A secret part that has every score in it is read as NPCs, whose sheets no player sees."""
    for role, group in groupby(lines, key=lambda line: line.role):
        run = list(group)
        words = (word for line in run for word in _WORD.findall(line.text)) if role else ()
        if set(map(lexicon.score, words)) >= set(lexicon.notation.scores):
            run = [Line(run[0].number, "PNJ"), *(replace(line, role=None) for line in run)]
        yield from run


def _most_scores(lexicon: Lexicon, blocks: list[list[Value]]) -> set[Source]:
    ids = lexicon.notation.scores
    given = ({v.id: v.source for v in b if v.id in ids and read_number(v.text)} for b in blocks)
    return max((set(each.values()) for each in given), key=len, default=set())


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
