connection-unreachable = Le pont ne répond pas : l’ordinateur du MJ est éteint ou hors ligne. Vérifiez que Nocturne Bridge y est lancé. Cette page se reconnectera toute seule.
connection-local-only = Le pont ne répond pas. Ce lien ne vaut que sur l’ordinateur du MJ, quand Nocturne Bridge y tourne ; ailleurs, demandez-lui un lien à son adresse publique.
connection-public-http = Cette page est en http, à une adresse publique : le navigateur lui interdit de joindre un pont sur cet ordinateur. Ouvrez-la en https, ou collez un lien à l’adresse publique du pont (« Ouvrir aux joueurs »).
connection-local-blocked = Le pont ne répond pas. Vérifiez que Nocturne Bridge tourne sur cet ordinateur, et autorisez ce site à joindre le réseau local. Safari ne le permet pas : prenez Chrome ou Firefox.
connection-needs-https = Une page en https ne peut pas joindre un pont en http. Demandez au MJ un lien en https.
connection-no-websocket = Le pont répond, mais la connexion de jeu est bloquée. Un proxy ou un antivirus doit laisser passer les websockets.
connection-ngrok-expired = ngrok redemande chaque semaine de passer sa page d’avertissement. Rechargez, puis cliquez sur « Visit Site ».
connection-ngrok-elsewhere = La page d’avertissement de ngrok bloque la connexion. Ouvrez votre lien dans un autre onglet, cliquez sur « Visit Site », puis revenez. Si cela dure, votre navigateur refuse son cookie : jouez votre fiche dans cet autre onglet, ou demandez au MJ un tunnel sans avertissement (Tailscale Funnel).
connection-dropped = La connexion au pont est coupée. Elle reprendra toute seule.
connection-silent = Le pont ne donne plus de nouvelles. Vérifiez votre connexion ; elle reprendra toute seule.
connection-closed = La connexion au pont est fermée. Rechargez la page.
connection-restored = Une sauvegarde a été restaurée : cette demande n’a pas été envoyée. Refaites-la si besoin.
connection-needed = Hors ligne : rien n’a été fait. Recommencez au retour de la connexion.
connection-cut = La connexion a été coupée avant la réponse. À son retour, regardez le journal avant de recommencer.
request-too-large = Cette demande est trop grosse pour le pont. Envoyez-la en plusieurs fois.
transfer-failed = Le fichier n’a pas pu être échangé avec le pont. Vérifiez la connexion, puis réessayez.
relay-no-gm = Aucun MJ n’est connecté. Les fiches et les jets reviendront dès son arrivée.
relay-no-bridge = Le navigateur du MJ n’est pas relié au pont. La partie reprendra d’elle-même dès qu’il le sera.
relay-silent = Le navigateur du MJ ne répond pas. Si cela dure, demandez-lui de recharger la page.

gauge-syntax = Une jauge attend un nombre entier : +2 ou -3 pour l’ajuster, 7 ou =-3 pour la fixer.
amount-syntax = Tapez un nombre entier : +2 ou -3 pour ajuster, 7 ou =-3 pour fixer.
marker-gm-only = MJ seul
mark-archived = Archivé
