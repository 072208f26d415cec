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
notes-reveal-confirm = Yes, show everyone
notes-too-long = This text is { $excess } over the limit of { $limit } characters.
notes-readers = For
notes-everyone = Everyone
notes-gms = GM only
notes-heading = Scene heading
notes-voice = Who speaks
notes-as-someone = Someone ({ $name })
notes-gm = GM
notes-private = in private
notes-for = for { $names }
notes-for-gms = for the GM only
notes-reveal = Show this note to everyone
notes-withdraw = Withdraw this note
notes-put-back = Put this note back
notes-open = Read

search-log = Search the log
