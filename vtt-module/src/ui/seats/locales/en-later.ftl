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

access-closed = Open to players
access-opening = Opening…
access-open = Open to the internet
access-network = Open to the Wi-Fi
access-problem = Players’ access: a problem
access-understood = Understood
access-links-computer = For now, invitations open only on this computer. Where are your players?
access-links-network = Invitations open on your Wi-Fi, at
access-links-public = Invitations open anywhere, at
access-tunnel = At home, over the internet
access-tunnel-about = A free ngrok tunnel gives your bridge an address that stays the same each week. Players install nothing.
access-tunnel-next = Send each player their link, once: Table tab, “Invite someone”. The tunnel will open again at each start, until you close it.
access-tunnel-privacy = The game passes through ngrok’s servers: ngrok can read it, links included. Its free plan allows 1 GB and 20,000 requests a month.
access-tunnel-state-closed = Tunnel closed
access-tunnel-state-opening = Opening the tunnel…
access-tunnel-state-open = Tunnel open
access-tunnel-state-failing = Tunnel down
access-tunnel-open = Open the tunnel
access-tunnel-close = Close the tunnel
access-tunnel-retry = Try again now
access-step-account = Create a free ngrok account
access-step-account-more = , and confirm your email address. There is nothing to download.
access-step-copy = Open its “Your Authtoken” page
access-step-copy-more = , and click “Copy”.
access-step-paste = Paste that token here. It is kept on this computer, for next time.
access-token-save = Save and open
access-token-change = Change the token…
access-token-forget = Forget the token
access-wifi = In the same room
access-wifi-switch = Open to the same Wi-Fi
access-wifi-hint = If your firewall asks, allow Python on private networks. The traffic is not encrypted: avoid a public Wi-Fi.
access-wifi-always = The bridge was started with --host, which keeps it open to the network.
access-own = Your own tunnel or proxy
access-own-label = Public address
access-own-hint = The one that Tailscale Funnel or your server gives you. Invitations use it while the ngrok tunnel is closed. Leave it blank to forget it.

link-test = Test my link
link-test-testing = Testing…
link-test-ok = { $exposure ->
    [network] The bridge answers at this address. If a phone gets nothing, check its Wi-Fi, and this computer’s firewall.
   *[public] The link works: your players can get in.
}
link-test-mixed-content = This https page cannot test an http address. Test it from the bridge’s own page.
link-test-unreachable = Nothing answers at this address. { $through ->
    [ngrok] Check your internet connection, and that no antivirus or filter blocks ngrok.
   *[other] Check the address, your connection, and that any tunnel or proxy is running.
}
link-test-not-a-bridge = { $through ->
    [ngrok] ngrok answers in the bridge’s place: your players cannot get in. The cause shows above as soon as it is known.
   *[other] Something other than the bridge answers at this address. Check that your tunnel or proxy leads to the bridge’s port.
}
link-test-another-bridge = This address leads to another Nocturne Bridge. Stop that one, or correct the address.
link-test-no-websocket = The page answers, but the game’s connection is blocked. The tunnel, proxy or antivirus must let websockets through.

invitation-closed = This link will open only on this computer until the bridge is open to players.
invitation-label = Invitation for { $name }
invitation-text = { $name }, here is your link for “{ $table }”. Keep it to yourself: it will work every evening.
invitation-ngrok = An ngrok warning page may come first: click “Visit Site”. If it says “offline”, I have not started the game yet.
invitation-network = You need to be on the same Wi-Fi as I am.
invitation-copy = Copy the message
invitation-copied = Invitation copied.
invitation-qr = QR code of the link for { $name }
