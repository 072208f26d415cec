## The page

page-connecting = Connecting to the bridge…
page-closed = The table is not open
page-garbled = This link is cut short or damaged. Copy the whole of it, or ask the GM for a new one.
page-gm = GM
page-tables = My tables
page-leave = Forget my link on this device
page-leave-confirm = Forget your link on this device? Your copy of the table goes too, with anything unsaved or unsent. You will need the link to come back.
page-menu = Menu
page-view-as = You are seeing the table as { $name }, and acting in their name.
page-view-back = Back to the GM’s view

## The board

board-label = Board
board-keys = Tab goes from token to token, and Enter chooses one. Arrows move the token or the map; plus and minus zoom; zero shows everything.
board-zoom-in = Zoom in
board-zoom-out = Zoom out
board-fit = Show the whole map
board-metres = { $metres } m
board-nobody = Token without a character
board-gauge = { $label } { $value } of { $maximum }
board-current = their turn
board-hidden = hidden token
board-empty-player = The GM is preparing the map. Meanwhile, your sheet and your dice are in the panel.
board-group = { $count } tokens
board-sheet = Open the sheet
board-ping = Ping a spot (long press on the map)
board-ping-hint = Choose the spot to ping.
board-pinged = pings a spot
board-place-centre = In the middle
