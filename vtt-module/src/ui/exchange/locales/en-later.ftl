exchange-import = Import
exchange-import-title = Import sheets
exchange-paste = Paste one or more sheets here, just as they are on the forum, or a spreadsheet’s cells.
exchange-load = Load a file
exchange-load-hint = Text, workbook (.xlsx, .ods), CSV or JSON
exchange-doubts = To check
exchange-values = Values read
exchange-found =
    { $count ->
        [one] One sheet read
       *[other] { $count } sheets read
    }{ $doubts ->
        [0] {""}
        [one] , one point to check
       *[other] , { $doubts } points to check
    }
exchange-source =
    { $count ->
        [one] Source text: one line
       *[other] Source text: { $count } lines
    }
exchange-source-hint = Choose a line to move it to the neighbouring sheet, or to split or join sheets.
exchange-line-unused = nothing to keep
exchange-line-checked = agrees with the rules
exchange-cut-up =
    { $count ->
        [one] Move this line to { $name }
       *[other] Move the first { $count } lines to { $name }
    }
exchange-cut-down =
    { $count ->
        [one] Move this line to { $name }
       *[other] Move the last { $count } lines to { $name }
    }
exchange-cut-split = Start another sheet here
exchange-cut-join = Join this sheet to { $name }
exchange-cut-none = No sheet comes before this line.
exchange-wanted = Import { $name }
exchange-kind-all = Everyone’s role
exchange-taken = This name is already taken: this will be a second character.
exchange-accept =
    { $count ->
        [0] Accept
        [one] Create this character
       *[other] Create these { $count } characters
    }
exchange-imported =
    { $count ->
        [one] Sheet imported.
       *[other] { $count } sheets imported.
    }

exchange-log = Export the log
exchange-format = Format
exchange-format-bbcode = BBCode
exchange-format-markdown = Markdown
exchange-format-json = JSON
exchange-format-html = Printable page
exchange-about-bbcode = To paste on a forum. The GM’s notes are left out.
exchange-about-json = All that you see of the character but the portrait: to keep, or to import at another table.
exchange-about-html = A page to print or to save as a PDF. The GM’s notes are left out.
exchange-detail = Contents
exchange-publish = Show everyone as a document
exchange-keep = Keep as a secret document
exchange-published = Added to the documents
exchange-rewrite = Back to the original text
exchange-recap-title = Recap of the evening · { $date }
exchange-detail-recap = Recap of the evening
exchange-detail-full = Full log
exchange-version = Version
exchange-version-players = Players’ version
exchange-version-gm = GM’s version
exchange-version-own = My version
exchange-about-players = What the whole table could see: safe to publish.
exchange-about-gm = Everything, secret rolls and NPCs’ figures included.
exchange-about-own = All that you saw, your private rolls included.
exchange-dice = Show the dice
exchange-earlier = Previous evening
exchange-later = Next evening
exchange-preview = Preview
exchange-copy = Copy
exchange-copied = Copied
exchange-copy-by-hand = The text is selected: copy it with Ctrl+C.
exchange-download = Download
exchange-no-tab = The browser will not open a tab: download the page, then open it.
