seats-title = Players
seats-new = Invite someone
seats-empty = Nobody is invited yet. Each player gets a link of their own, and needs no account.
seats-name = Name or nickname
seats-characters = Their characters
seats-characters-hint = With no character, they can create their own.
seats-add = Create their link
seats-gm = GM
seats-gm-name = Game master
seats-gm-link = GM link
seats-no-character = No character
seats-online = Online
seats-offline = Offline
seats-links = { $links ->
    [0] no link
    [one] 1 link
   *[other] { $links } links
}
seats-invite = New link for { $name }
seats-view-as = See what { $name } sees
seats-link = Link for { $name }
seats-link-hint = Send it in a private message: this link is all it takes to play in their place. It is shown only once, but you can create others.
seats-gm-link-hint = Paste it into PlanarAlly or Foundry. It gives every right over this table: do not send it to players.
seats-copy = Copy
seats-copied = Link copied.
seats-copy-yourself = The link is selected: copy it with Ctrl+C or ⌘C.
seats-edit = Edit…
seats-revoke = Revoke their links
seats-revoke-warning = { $name } will lose access to the table at once, until they get a new link.
seats-remove = Remove from the table
seats-remove-warning = { $name } will lose their seat and their links at once. Their characters stay at the table.
seats-own-warning = This is the seat that you are using now.
seats-reach-computer = These links open only on this computer. { $role ->
    [owner] To let players in, click “Open to players”.
   *[gm] To let players in, click “Open to players” on the page that the bridge opens when it starts.
}
seats-reach-network = These links open on your local network (same router, same Wi-Fi).
seats-reach-public = These links open anywhere on the internet.
