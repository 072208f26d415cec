"""The messages of Soleil Nocturne, whose keys start with `sn-`."""

from rules.core.catalogue import Catalogue

WORDS = Catalogue("sn", hint="hint-{}")
word, phrase = WORDS.word, WORDS.phrase
