backups-title = Backups
backups-of = Backups of { $name }
backups-export = Download the table
backups-export-hint = One file, with the map, the sheets and the whole log, but no links.
backups-automatic = Automatic backups
backups-none = None yet. The bridge makes one every twenty minutes of play, and when it stops.
backups-restore = Restore
backups-restore-named = Restore the backup of { $date }
backups-confirm = Take “{ $name }” back to { $date }? It is first backed up as it is now, and the players’ links stay valid.
backups-restored = “{ $name }” is back to { $date }.
backups-import = Restore a table from a file
backups-importing = Restoring…
backups-imported = The table is restored, at the end of the list. Its players need new links.
backups-copy-of = restored on { $date }
backups-before-restore = just before a restore
backups-numbered = { $when } (no. { $number })
backups-missing-images = { $count ->
    [one] One image is
   *[other] { $count } images are
} missing from this backup, or from its “backups/images” folder. All else is back: send the missing maps and portraits again.

copy-title = Spare copy
copy-none = The bridge can keep a copy of all your tables up to date in a second folder: a cloud, a USB stick.
copy-offered = Your campaign has begun, and it exists only on this computer. Choose a cloud folder or a USB stick, and the bridge will keep a copy of all your tables up to date there.
copy-choose = Choose a folder
copy-decline = No thanks
copy-last = Last copied on { $date }.
copy-never = No copy yet.
copy-copying = Copying…
copy-away = This folder cannot be found. Plug the stick back in or restart the cloud, and copying will resume by itself.
copy-now = Copy now
copy-change = Change folder
copy-stop = Stop copying
copy-stop-confirm = Stop keeping this copy up to date? What it already holds stays in its folder.
copy-restore = Bring my tables back

folder-title-keep = Where should the copy go?
folder-about-keep = The bridge makes a “Nocturne Bridge” folder there, and touches nothing else. It will hold your secrets as GM: choose a folder that your players cannot see.
folder-accept-keep = Keep the copy in “{ $name }”
folder-same-disk = This folder is on the same disk as your campaigns: the copy will outlive it only if a cloud synchronises it.
folder-busy-keep = One moment…
folder-title-restore = Bring my tables back
folder-about-restore = Open the folder in which your old computer kept its spare copy. Tables that are already here do not change.
folder-accept-restore = { $count ->
    [0] No table to bring back from this folder
    [one] Bring this table back
   *[other] Bring these { $count } tables back
}
folder-busy-restore = Restoring…
folder-restored = { $count ->
    [one] The table is back. Its
   *[other] { $count } tables are back. Their
} players need new links.
folder-places = Places
folder-home = Home folder
folder-up = Parent folder
folder-path = Folder path
folder-open = Open
folder-within = Subfolders
folder-empty = No subfolders.
folder-more = There are more: type the path of the one that you want.
folder-tables = Tables copied in this folder
folder-present = already on this bridge
