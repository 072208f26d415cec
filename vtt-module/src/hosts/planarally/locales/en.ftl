## The panel

pa-forget = Use another link
pa-forget-question = Forget this link? You will need one to connect again. The campaign stays as it is.
pa-forget-yes = Forget the link
pa-forget-no = Keep it
pa-other-language = Passer en français
pa-lobby = This link opens the list of tables. Open your table on the bridge’s page, make a GM link under “Table”, and paste that one.
pa-player-link = You run this campaign, but this is a player’s link: bars and chat will not follow. Paste a GM link instead.
pa-gm-link = This is a GM’s link, but you are a player in this campaign: bars and chat need a GM’s browser. Ask for your own link.
pa-second-copy = Two versions of Nocturne Bridge are installed in this campaign. The GM should remove the older one, under DM Settings › Mods; then everyone reloads the page.
pa-replaced = This campaign has another version of Nocturne Bridge than the one that this page has loaded.
pa-bars-locked = PlanarAlly is not passing edits of bars to Nocturne Bridge, so they cannot be edited here and NPCs’ figures stay on their sheets. Reload the page to put that right.
pa-reload = Reload the page
pa-untested = This server runs PlanarAlly { $version }, and this mod was tried with { $tested }. All that it needs is there; if something goes wrong, get the mod again from a newer Nocturne Bridge.
pa-noted = Got it
pa-broken = This version of PlanarAlly lacks what the mod needs ({ $lacks }). Install PlanarAlly { $tested }, or get the mod again from a newer Nocturne Bridge. Meanwhile, the bridge’s own table works in any browser.
pa-all-bars = Every gauge on the tokens
pa-matches =
    { $count ->
        [one] One token bears a character’s name: { $names }.
       *[other] { $count } tokens bear a character’s name: { $names }.
    }
pa-matches-yes = Match
pa-matches-no = No thanks
pa-pasted-copy = This token is a new, unhurt copy of { $name }.
pa-same-person = It is the same person
pa-initiative-is-ours = This list follows Nocturne Bridge’s fight, and takes only tokens that have a character. To change the order or go back, open its Fight tab.
pa-cross-is-ours = This token’s cross follows its life. To take it out of the fight or bring it back, edit its life gauge.
pa-undo-is-the-maps = Here, Ctrl+Z undoes on PlanarAlly’s map. A roll is undone from Nocturne Bridge’s log.
pa-bar-is-ours = Nocturne Bridge keeps this bar. Only a gauge’s current value can be edited here; the rest is on the sheet.

## A token’s menu

pa-menu-attack = { $actor } attacks { $target }
pa-menu-own-attack = { $attack }: { $actor } on { $target }
pa-menu-sheet = Open the sheet: { $name }
pa-menu-give = Give a character…
pa-menu-change = Change the character…
pa-menu-give-each = Give each an NPC…

## Choosing a character

pa-choose =
    { $count ->
        [one] Who is this token?
       *[other] Who are these { $count } tokens?
    }
pa-choose-cancel = Cancel
pa-choose-search = Search by name
pa-choose-none = No character
pa-choose-characters = A character
pa-choose-copies = A fresh copy of an NPC
pa-choose-placed = already on the map
pa-choose-from-game = from the game
pa-choose-nobody = Nobody has that name.
pa-choose-gone = That token is no longer on this map.

## The chat

pa-chat-undone = Undone: { $what }
pa-chat-under = { $label }: { $faces } against { $score }
pa-chat-total = { $label }: { $total } ({ $faces })
pa-chat-faces = { $label }: { $faces }
