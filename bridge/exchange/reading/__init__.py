"""The reader of sheets, in three stages: bytes to lines, to labelled values, to a sheet."""
