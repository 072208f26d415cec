cli-started =
    Nocturne Bridge is ready. This is your link; it opens all your tables, so keep it to yourself:

    {"  "}{ $link }

    { $reach }
    Your campaigns are in { $folder }
    Leave this window open while you play. Ctrl+C stops the bridge.
cli-reach-computer = To invite someone, click “Open to players”, at the top of the page.
cli-reach-network = Your local network can reach the bridge at { $address }
cli-reach-public = Invitations use the public address { $address }
cli-remark = { $name } · { $text }
cli-written = Written: { $file }

error-port-in-use = Port { $port } is already in use: close the program that holds it, or choose another with --port.
error-cannot-listen = Cannot listen on { $host }, port { $port }: check --host and --port.
error-folder-unwritable = Cannot write to the data folder { $folder }: choose another with --data.
error-folder-in-use = Another bridge is already using the folder { $folder }: use that one, or stop it first.
error-other-version-running = Version { $running } of Nocturne Bridge is still running, in another window: close it, then start { $version } again.
error-file-unwritable = Cannot write to the file { $file }: check the data folder’s permissions.
error-file-damaged = The file { $file } is damaged and was left as it is: to go on from the backups, start the bridge again and accept its offer, or add --recover.
error-file-missing = The file { $file } is missing from { $folder }: put it back, or go on from the backups with --recover.
error-table-damaged = Part of a table is damaged: the GM can restore one of its backups from the list of tables.
error-format-too-new = The file { $file } comes from a newer version (format { $format }) and was left as it is: update Nocturne Bridge.
error-disk-full = The GM’s disk is full, so nothing was stored: free some space, then try again.
error-storage-failed = Nothing could be stored ({ $detail }): check the GM’s disk, then try again.
error-cannot-read = { $file } cannot be read: check its name, and that you may open it.
error-cannot-write = Cannot write { $file }: check that its folder exists and that you may write there.
error-not-bundled = This installation lacks its module: install Nocturne Bridge again.

error-malformed = The bridge did not understand this request ({ $detail }).
error-too-deep = This request is nested too deeply.
error-too-large = This request is over { $kilobytes } kB. Send it in parts.
error-hello-first = A connection starts with a “hello” message that carries a link’s secret.
error-hello-twice = This connection has its seat already. Open another to change seats.
error-bridge-too-old = This page or program is newer than the bridge: the GM should update Nocturne Bridge on their computer.
error-client-too-old = The bridge has been updated: reload the page. In PlanarAlly or Foundry, the GM must first update the mod or the system, which is on the bridge’s own page, under “My tables”. A script needs the same version of Nocturne Bridge as the bridge.
error-unknown-link = This link is not valid here. Ask the GM for a new one. If the bridge is yours, take the one that its window shows.
error-revoked = The GM has revoked this link. Ask for a new one.
error-owner-link-replaced = The owner’s link has been replaced. To open the new one, start Nocturne Bridge a second time, or copy it from its window.
error-unknown-table = There is no such table on this bridge. Choose one from the list.
error-no-demo = This game has no demo table.
error-unknown-game = This bridge does not know the game “{ $game }”. A newer version may.
error-table-archived = This table is archived. The GM can bring it back from the list of tables; then touch this page.
error-no-table = This link names no table. Open a table, and take a GM link there.
error-owner-only = This takes the owner’s link, which the bridge prints when it starts.
error-internal = The bridge met a fault, detailed in its window. Check the log before trying again.
error-not-an-image = This file is not a readable PNG, JPEG, WebP or GIF image.
error-image-too-large = This image is over { $megabytes } MB. Shrink it, or save it as a JPEG.
error-image-too-many-pixels = This image is over { $megapixels } million pixels. Shrink it.

cli-recover = Go on from the latest backups? Nothing will be deleted. [y/N]
cli-set-aside = The damaged file is kept in { $folder }
cli-unreadable = No backup could be read in { $folder }
cli-no-backup = No table could be restored. If you have exported one, restore it from the list of tables.
cli-new-links = Each player will need a new link.
cli-links-kept = The links that could still be read are kept. Send a new one to anyone whose link no longer works.
cli-missing-images = { $count ->
        [one] One of its images is missing from the backups.
       *[other] { $count } of its images are missing from the backups.
    }
cli-restored = Table restored: { $name }, from its backup of { $date }.
error-bad-address = “{ $address }” is not an address. It should look like https://game.example.org
error-bad-certificate = The certificate { $file } or its key cannot be read ({ $detail }): they must be PEM files, with no password.
error-key-without-certificate = --tls-key goes with --tls-cert.
error-backup-failed = The automatic backup failed ({ $detail }): check the GM’s disk.
error-unknown-backup = That backup no longer exists. Choose another.
error-unknown-folder = There is no folder “{ $folder }” on the bridge’s computer. Type its whole path, or choose it from the list.
error-folder-unreadable = The bridge cannot read the folder { $folder }. Choose another.
error-second-folder-is-first = That is the folder of your campaigns. Choose another, on a USB stick or in a cloud.
error-copy-failed = The copy failed ({ $detail }): check that the folder is there, that it has room, and that you can write to it.
error-no-readable-backup = No backup can be read in { $folder }. If it is a cloud folder, wait until it has finished synchronising.
error-nothing-to-restore = The folder { $folder } holds no table that this bridge lacks.
copy-readme =
    This folder is a copy of your tables, which Nocturne Bridge keeps up to date. It holds your secrets as GM: do not share it with your players.
    To get your tables back on another computer, start Nocturne Bridge there, then, under “My tables”, choose “Bring my tables back” and pick this folder.
error-bad-table-file = This file is not a Nocturne Bridge table, or it is damaged. Nothing has changed.
error-table-file-too-new = This file comes from a newer version (format { $format }): update Nocturne Bridge.
error-table-file-too-large = This file is over { $megabytes } MB, the most that a table can take.
error-table-restored = The GM has restored a backup of this table. Play resumes in a moment.
error-table-busy = The GM is archiving or restoring this table. Try again in a moment.
error-hello-late = The connection did not show its link in time. It may try again.
error-too-fast = Too many requests at once (over { $limit } a second). Wait a moment, then try again.
error-too-many-connections = This seat already has { $limit } connections. Close some tabs.
error-too-many-tables = A data folder holds at most { $limit } tables. Use another, with --data.
error-too-many-own-images = Your images are over your share of { $megabytes } MB, with those that an undo can still bring back. Ask the GM to send this one.
error-too-many-uploads = This seat is already sending { $limit } images. Wait for them, then try again.
error-too-many-readings = This seat already has { $limit } imports or exports under way. Wait for them, then try again.
error-upload-interrupted = The file stopped arriving. Check your connection, then send it again.
error-too-many-images = This table’s images would be over { $megabytes } MB. { $advice }
images-ask-the-gm = Ask the GM to make room.
images-usage = Maps: { $maps } MB. Documents: { $documents } MB. Portraits: { $portraits } MB. Kept while an undo can bring them back: { $undo } MB. The largest: { $largest }. Removing a scene’s map frees its room at once.
images-one =
    { $kind ->
        [maps] scene
        [documents] document
       *[portraits] portrait
    } “{ $name }” ({ $size } MB)

recap-and = { $first } and { $second }
recap-then = { $first }; { $second }
recap-against = { $first } against { $second }
recap-fight = Fight
recap-fight-sides =
    { $sides }{ $rounds ->
        [0] {""}
        [1] , in one round
       *[other] , in { $rounds } rounds
    }
recap-hits = Hits: { $tallies }.
recap-tally = { $name } { $hits } of { $count }
recap-foes = their foes
recap-felled = { $name } brings down { $victims } ({ $state }).
recap-fell =
    { $victims } { $count ->
        [1] falls
       *[other] fall
    } ({ $state }).
recap-up-again = up again since
recap-outcome = At the end: { $outcome }.
recap-unharmed = { $names } without a scratch
recap-gift = { $giver } gives { $recipient }: { $what }
recap-loot = { $recipient } finds on { $giver }: { $what }
recap-find = { $recipient } gets: { $what }

cli-already-running =
    Nocturne Bridge is already running, in another window. Its page is opening:

    {"  "}{ $link }
cli-new-link =
    Your link has been replaced. This is the new one:

    {"  "}{ $link }
cli-tunnel-open = The tunnel is open: your players can join you at { $address }
cli-unknown-option = There is no option { $option }: correct it in options.txt, or on the command line.
cli-bad-value = The value of { $option } is missing or will not do: correct it in options.txt, or on the command line.
cli-extra-words = “{ $words }” is left over. A path with spaces goes between quotes: --data "My campaigns"
error-not-a-token = That is not an ngrok token. On the “Your Authtoken” page, click “Copy”, then paste here.
error-tunnel-no-token = The tunnel needs an ngrok token: paste it under “Open to players”, or set NGROK_AUTHTOKEN.
error-tunnel-bad-token = ngrok refuses this token ({ $error }). Copy it again from your account’s “Your Authtoken” page, and paste it.
error-tunnel-unverified = ngrok is waiting for you to confirm your email address ({ $error }). Open the message that it sent you; the tunnel will then open by itself.
error-tunnel-too-old = ngrok no longer accepts this version of its software ({ $error }). Update Nocturne Bridge; if it uses your own Python, that must be version 3.12 or later.
error-tunnel-second-agent = Your ngrok account is already in use elsewhere ({ $error }). Close the other bridge or the other ngrok, if need be from dashboard.ngrok.com/agents; the tunnel will then open by itself. Just after a cut, waiting a minute is enough.
error-tunnel-quota = ngrok’s free quota is spent for this month ({ $error }): your players cannot get in. Until next month, use a paid ngrok plan, the same Wi-Fi, or your own tunnel.
error-tunnel-bandwidth = ngrok’s free data is spent for this month ({ $error }): your players cannot get in. Large maps take the most. Until next month, use a paid ngrok plan, the same Wi-Fi, or your own tunnel.
error-tunnel-anonymous = ngrok refuses this computer’s IP address ({ $error }), as it does those of VPNs, of Tor and of some countries. Turn off your VPN or proxy; the tunnel will then open by itself.
error-tunnel-unchecked = The tunnel is open, but the bridge cannot check that ngrok lets your players in: it does not trust the certificate. Check this computer’s date and your antivirus, then “Test my link”.
error-tunnel-no-internet = The bridge cannot reach ngrok. Check your internet connection, and that no antivirus blocks it; the tunnel will come back by itself.
error-tunnel-refused = ngrok reports the error { $error }. Look that code up at ngrok.com/docs/errors; the bridge tries again by itself.
error-tunnel-crashed = The tunnel’s program has stopped, and the bridge is starting it again. If this goes on, check your antivirus, or reinstall Nocturne Bridge.
error-tunnel-address-changed = The tunnel’s address has changed: { $former } is now { $address }. The old links no longer open: send each player a new one, and they will find their seat as it was.
error-no-network = This computer is on no network. Connect it to the Wi-Fi, then try again.
error-online-settings-unreadable = The file { $file } cannot be read, and the bridge stays closed to players. Open it again, pasting your token once more.
error-online-settings-unsaved = Your choice applies, but the file { $file } could not keep it for next time. Check that the disk has room.
