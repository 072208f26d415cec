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

access-closed = Ouvrir aux joueurs
access-opening = Ouverture…
access-open = Ouvert sur Internet
access-network = Ouvert au Wi-Fi
access-problem = Accès des joueurs : un problème
access-understood = Compris
access-links-computer = Pour l’instant, les invitations ne s’ouvrent que sur cet ordinateur. Où sont vos joueurs ?
access-links-network = Les invitations s’ouvrent sur votre Wi-Fi, à l’adresse
access-links-public = Les invitations s’ouvrent partout, à l’adresse
access-tunnel = Chez eux, par Internet
access-tunnel-about = Un tunnel ngrok gratuit donne à votre pont une adresse qui reste la même chaque semaine. Les joueurs n’installent rien.
access-tunnel-next = Envoyez son lien à chaque joueur, une seule fois : onglet Table, « Inviter quelqu’un ». Le tunnel se rouvrira à chaque lancement, tant que vous ne le fermez pas.
access-tunnel-privacy = La partie passe par les serveurs de ngrok : ngrok peut la lire, liens compris. Son offre gratuite permet 1 Go et 20 000 requêtes par mois.
access-tunnel-state-closed = Tunnel fermé
access-tunnel-state-opening = Ouverture du tunnel…
access-tunnel-state-open = Tunnel ouvert
access-tunnel-state-failing = Tunnel en panne
access-tunnel-open = Ouvrir le tunnel
access-tunnel-close = Fermer le tunnel
access-tunnel-retry = Réessayer maintenant
access-step-account = Créez un compte ngrok gratuit
access-step-account-more = , et confirmez votre adresse e-mail. Il n’y a rien à télécharger.
access-step-copy = Ouvrez sa page « Your Authtoken »
access-step-copy-more = , et cliquez sur « Copy ».
access-step-paste = Collez ce jeton ici. Il reste sur cet ordinateur, pour les prochaines fois.
access-token-save = Enregistrer et ouvrir
access-token-change = Changer de jeton…
access-token-forget = Oublier le jeton
access-wifi = Dans la même pièce
access-wifi-switch = Ouvrir au même Wi-Fi
access-wifi-hint = Si votre pare-feu le demande, autorisez Python sur les réseaux privés. Rien n’est chiffré : évitez un Wi-Fi public.
access-wifi-always = Le pont a été lancé avec --host, qui le garde ouvert au réseau.
access-own = Votre propre tunnel ou proxy
access-own-label = Adresse publique
access-own-hint = Celle que vous donne Tailscale Funnel ou votre serveur. Les invitations la prennent quand le tunnel ngrok est fermé. Laissez vide pour l’oublier.

link-test = Tester mon lien
link-test-testing = Test en cours…
link-test-ok = { $exposure ->
    [network] Le pont répond à cette adresse. Si un téléphone n’obtient rien, vérifiez son Wi-Fi, et le pare-feu de cet ordinateur.
   *[public] Le lien fonctionne : vos joueurs peuvent entrer.
}
link-test-mixed-content = Cette page en https ne peut pas tester une adresse en http. Testez-la depuis la page du pont.
link-test-unreachable = Rien ne répond à cette adresse. { $through ->
    [ngrok] Vérifiez votre connexion à Internet, et qu’aucun antivirus ou filtre ne bloque ngrok.
   *[other] Vérifiez l’adresse, votre connexion, et que votre tunnel ou proxy est lancé.
}
link-test-not-a-bridge = { $through ->
    [ngrok] ngrok répond à la place du pont : vos joueurs ne peuvent pas entrer. La cause s’affiche ci-dessus dès qu’elle est connue.
   *[other] Autre chose que le pont répond à cette adresse. Vérifiez que votre tunnel ou proxy mène au port du pont.
}
link-test-another-bridge = Cette adresse mène à un autre Nocturne Bridge. Arrêtez-le, ou corrigez l’adresse.
link-test-no-websocket = La page répond, mais la connexion de jeu est bloquée. Le tunnel, le proxy ou l’antivirus doit laisser passer les websockets.

invitation-closed = Ce lien ne s’ouvrira que sur cet ordinateur, tant que le pont n’est pas ouvert aux joueurs.
invitation-label = Invitation pour { $name }
invitation-text = { $name }, voici ton lien pour « { $table } ». Garde-le pour toi : il servira à chaque soirée.
invitation-ngrok = Une page d’avertissement de ngrok peut s’afficher d’abord : clique sur « Visit Site ». Si elle dit « offline », je n’ai pas encore lancé la partie.
invitation-network = Il faut être sur le même Wi-Fi que moi.
invitation-copy = Copier le message
invitation-copied = Invitation copiée.
invitation-qr = Code QR du lien pour { $name }
