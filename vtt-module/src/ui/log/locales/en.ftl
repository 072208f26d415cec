notes-reveal-confirm = Yes, show everyone
notes-gm = GM
notes-private = in private
notes-for = for { $names }
notes-for-gms = for the GM only
notes-reveal = Show this note to everyone
notes-withdraw = Withdraw this note
notes-put-back = Put this note back
notes-open = Read

search-log = Search the log
