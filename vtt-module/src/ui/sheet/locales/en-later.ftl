markers = Markers
marker-prone = Prone
marker-captured = Captured
marker-alerted = Alerted
marker-other = Another marker
marker-add = Set
marker-hide = Hide those that I set from the players

portraits-number = Portrait { $number }
portraits-upload = Upload a picture…
portraits-none = No portrait
public-name = Public name
public-name-hint = Blank, players read the true name
public-description = Description, which players read

ui-budget-left = { $points } left
ui-budget-room = at most
ui-budget-spent = all spent
ui-budget-over = { $points } too many
draft-conflict = “{ $field }” changed at the table while you were editing.{ $others ->
        [0] {""}
        [one] {" "}So did one other field.
       *[other] {" "}So did { $others } other fields.
    }
draft-mine = Yours
draft-theirs = At the table
draft-removed = (removed)
draft-keep-mine = Keep mine
draft-take-theirs = Take the new value
draft-count-once = It is the same change
draft-both = Keep both
draft-add-up = Apply both changes: { $value }
ui-put-aside = Come back later, without saving
ui-gm-notes = GM’s notes, unseen by the players
ui-npc-revealed = Known to the players, even without a visible token
ui-npc-open = Show its figures to the players
