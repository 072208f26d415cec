backups-title = Sauvegardes
backups-of = Sauvegardes de { $name }
backups-export = Télécharger la table
backups-export-hint = Un seul fichier, avec la carte, les fiches et tout le journal, mais sans les liens. Gardez-en un hors de cet ordinateur.
backups-automatic = Sauvegardes automatiques
backups-none = Aucune pour l’instant. Le pont en fait une toutes les vingt minutes de jeu, et quand il s’arrête.
backups-restore = Restaurer
backups-restore-named = Restaurer la sauvegarde du { $date }
backups-confirm = Ramener « { $name } » au { $date } ? Son état actuel est d’abord sauvegardé, et les liens des joueurs restent valables.
backups-restored = « { $name } » est revenue au { $date }.
backups-import = Restaurer une table depuis un fichier
backups-importing = Restauration en cours…
backups-imported = La table est restaurée, en bas de la liste. Ses joueurs ont besoin de nouveaux liens.
backups-copy-of = restaurée d’un fichier le { $date }
backups-before-restore = juste avant une restauration
backups-numbered = { $when } (n° { $number })
backups-missing-images = { $count ->
    [one] Une image manque
   *[other] { $count } images manquent
} dans cette sauvegarde, ou dans son dossier « backups/images ». Tout le reste est revenu : renvoyez les cartes et les portraits absents.
