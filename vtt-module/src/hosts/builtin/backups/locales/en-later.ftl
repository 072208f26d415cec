backups-title = Backups
backups-of = Backups of { $name }
backups-export = Download the table
backups-export-hint = One file, with the map, the sheets and the whole log, but no links. Keep one away from this computer.
backups-automatic = Automatic backups
backups-none = None yet. The bridge makes one every twenty minutes of play, and when it stops.
backups-restore = Restore
backups-restore-named = Restore the backup of { $date }
backups-confirm = Take “{ $name }” back to { $date }? It is first backed up as it is now, and the players’ links stay valid.
backups-restored = “{ $name }” is back to { $date }.
backups-import = Restore a table from a file
backups-importing = Restoring…
backups-imported = The table is restored, at the end of the list. Its players need new links.
backups-copy-of = restored from a file on { $date }
backups-before-restore = just before a restore
backups-numbered = { $when } (no. { $number })
backups-missing-images = { $count ->
    [one] One image is
   *[other] { $count } images are
} missing from this backup, or from its “backups/images” folder. All else is back: send the missing maps and portraits again.
