"""The messages of Clans, whose keys start with `cl-`."""

from rules.core.catalogue import Catalogue

WORDS = Catalogue("cl")
word, phrase = WORDS.word, WORDS.phrase
