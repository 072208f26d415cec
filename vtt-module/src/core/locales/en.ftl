connection-unreachable = The bridge does not answer: the GM’s computer is off or offline. Check that Nocturne Bridge is running on it. This page will reconnect by itself.
connection-local-only = The bridge does not answer. This link works only on the GM’s computer, while Nocturne Bridge runs there; elsewhere, ask the GM for a link with their public address.
connection-public-http = This page is on plain http, at a public address, so the browser forbids it to reach a bridge on this computer. Open it over https, or paste a link with the bridge’s public address (“Open to players”).
connection-local-blocked = The bridge does not answer. Check that Nocturne Bridge is running on this computer, and allow this site to reach the local network. Safari cannot: use Chrome or Firefox.
connection-needs-https = An https page cannot reach an http bridge. Ask the GM for an https link.
connection-no-websocket = The bridge answers, but the game connection is blocked. A proxy or antivirus must let websockets through.
connection-ngrok-expired = ngrok asks every week that you pass its warning page. Reload, then click “Visit Site”.
connection-ngrok-elsewhere = ngrok’s warning page blocks the connection. Open your link in another tab, click “Visit Site”, then come back. If this lasts, your browser refuses its cookie: play your sheet in that other tab, or ask the GM for a tunnel with no warning (Tailscale Funnel).
connection-dropped = The connection to the bridge is down. It will come back by itself.
connection-silent = The bridge has gone quiet. Check your connection; it will come back by itself.
connection-closed = The connection to the bridge is closed. Reload the page.
connection-restored = A backup was restored, so this request was not sent. Make it again if need be.
connection-needed = Offline: nothing was done. Try again when the connection is back.
connection-cut = The connection was cut before the answer. When it is back, look at the log before trying again.
request-too-large = This request is too large for the bridge. Send it in parts.
transfer-failed = The file could not be exchanged with the bridge. Check the connection, then try again.
relay-no-gm = No GM is connected. Sheets and rolls will come back as soon as one is.
relay-no-bridge = The GM’s browser is not connected to the bridge. Play will resume by itself once it is.
relay-silent = The GM’s browser does not answer. If this lasts, ask the GM to reload the page.

gauge-syntax = A gauge takes a whole number: +2 or -3 to adjust it, 7 or =-3 to set it.
amount-syntax = Type a whole number: +2 or -3 to adjust, 7 or =-3 to set.
marker-gm-only = GM only
mark-archived = Archived
