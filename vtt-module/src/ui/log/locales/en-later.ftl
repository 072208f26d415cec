search-words = Words to find
search-character = Character
search-any-character = All characters
search-kind = Kind of entry
search-any-kind = All entries
search-kind-note = Notes
search-kind-document = Documents shown
search-kind-roll = Rolls and attacks
search-kind-fight = Fights and turns
search-kind-sheet = Sheets and settings
search-kind-clock = Time
search-results = Results
search-under-way = Searching…
search-nothing = No entry matches.
search-nothing-yet = Nothing in the more recent entries.
search-further = Search further back

notes-write = Note
notes-write-example = Write to everyone, or /r 2d6…
notes-write-private = Write in private…
notes-send = Post the note
notes-blind = Without seeing the result
notes-several = Several players…
notes-unknown-command = Nothing was sent: “{ $word }” is not a command. Try /r, /gmroll or /w gm.
notes-late-command = Nothing was sent: “{ $word }” must start the message.
notes-unknown-reader =
    Nothing was sent: { $role ->
        [gm] “{ $word }” does not name exactly one player.
       *[player] you can only whisper to the GM, with /w gm.
    }
notes-too-long = This text is { $excess } over the limit of { $limit } characters.
notes-readers = For
notes-everyone = Everyone
notes-gms = GM only
notes-heading = Scene heading
notes-voice = Who speaks
notes-as-someone = Someone ({ $name })
