## The GM's tools

board-empty = Set the table
board-empty-map = Choose an image with “Map”, or play on the bare grid.
board-empty-characters = Create characters in the panel, under “Characters”.
board-empty-tokens = Put the characters on the map with “Add tokens”.
board-empty-players = Send each player their link, from the “Table” tab.
board-tokens = Add tokens
board-everyone = Everyone
board-all-placed = Every character has a token already. Create more under “Characters”.
board-place-hidden = Hidden from players
board-place =
    { $count ->
        [0] Place the tokens
        [one] Place the token
       *[other] Place the { $count } tokens
    }
board-token-menu = Menu of the chosen token
board-box = Select several tokens
board-box-hint = Select several tokens: draw a box around them. Shortcut: hold Shift.
board-hide = Hide from players
board-show = Show to players
board-remove = Remove from the map
board-map = Map
board-upload = Choose an image
board-uploading = Sending…
board-upload-hint = PNG, JPEG, WebP or GIF. You can also drop it on the board.
board-replace-confirm = Replace the map with this image?
board-columns = Cells across
board-metres-per-cell = Metres per cell
board-grid = Grid, with tokens snapped to it
board-remove-image = Remove the image
board-remove-image-confirm = Remove the map’s image? The tokens stay where they are.
board-ping-focus = Bring everyone’s view there
board-place-hint =
    { $count ->
        [one] Choose where to put the token.
       *[other] Choose where to put the { $count } tokens.
    }

## Fog

board-fog = Fog
fog-cover = Cover
fog-uncover = Uncover
fog-cover-hint = Drag a rectangle over each room to hide.
fog-uncover-hint = Drag a rectangle, or click a prepared patch.
fog-cover-all = Cover all
fog-uncover-all = Uncover all
fog-uncover-all-confirm = Show the players the whole map, with the NPCs who are under the fog?
fog-uncover-patch = Uncover patch { $number }
fog-undo = Undo the last gesture
fog-done = Done
board-covered = under the fog
ui-step-set_fog = changing the fog
ui-step-restore_fog = changing the fog
ui-undo-fog-since = Someone has changed this fog since: it stays as it is.

## The arrival point, and a token's size

board-arrival = Arrival
board-arrival-move = Move the arrival point
board-arrival-hint = Choose where the player characters arrive.
board-empty-arrival = Click the “Arrival” flag to choose where the players come in.
board-size = Size
board-size-cells = { $size ->
    [one] { $size } cell
   *[other] { $size } cells
}
ui-step-resize_token = resizing { $name }
