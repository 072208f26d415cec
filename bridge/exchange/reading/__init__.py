"""The reader of typed sheets and spreadsheets. `reader` joins its three stages:

1. Bytes to lines, some of which have cells: `lines`, `markup`, `workbook`.
2. Lines to labelled values: `tables` goes by headers, `labels` and `sections` by headings.
3. Values to a sheet and its points to check: `draft`, `skill_list`.
"""
