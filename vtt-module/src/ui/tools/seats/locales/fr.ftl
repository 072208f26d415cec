seats-title = Joueurs
seats-new = Inviter quelqu’un
seats-empty = Personne n’est encore invité. Chaque joueur reçoit son propre lien, et n’a pas de compte à créer.
seats-name = Prénom ou pseudo
seats-characters = Ses personnages
seats-characters-hint = Sans personnage, cette personne pourra créer le sien.
seats-add = Créer son lien
seats-gm = MJ
seats-gm-name = Maître du jeu
seats-gm-link = Lien de MJ
seats-no-character = Sans personnage
seats-online = En ligne
seats-offline = Hors ligne
seats-links = { $links ->
    [0] aucun lien
    [one] 1 lien
   *[other] { $links } liens
}
seats-invite = Nouveau lien pour { $name }
seats-view-as = Voir ce que voit { $name }
seats-link = Lien pour { $name }
seats-link-hint = Envoyez-le en message privé : ce lien suffit pour jouer à sa place. Il n’est affiché qu’une fois, mais vous pouvez en créer d’autres.
seats-gm-link-hint = À coller dans PlanarAlly ou Foundry. Il donne tous les droits sur cette table : ne l’envoyez pas aux joueurs.
seats-copy = Copier
seats-copied = Lien copié.
seats-copy-yourself = Le lien est sélectionné : copiez-le avec Ctrl+C ou ⌘C.
seats-edit = Modifier…
seats-revoke = Révoquer ses liens
seats-revoke-warning = { $name } perdra aussitôt l’accès à la table, jusqu’à recevoir un nouveau lien.
seats-remove = Retirer de la table
seats-remove-warning = { $name } perdra aussitôt sa place et ses liens. Ses personnages restent à la table.
seats-own-warning = C’est la place que vous occupez en ce moment.
seats-reach-computer = Ces liens ne s’ouvrent que sur cet ordinateur. { $role ->
    [owner] Pour faire entrer vos joueurs, cliquez sur « Ouvrir aux joueurs ».
   *[gm] Pour faire entrer vos joueurs, cliquez sur « Ouvrir aux joueurs », dans la page que le pont ouvre à son lancement.
}
seats-reach-network = Ces liens s’ouvrent sur votre réseau local (même box, même Wi-Fi).
seats-reach-public = Ces liens s’ouvrent partout sur Internet.
