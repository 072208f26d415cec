## The page

page-connecting = Connexion au pont…
page-closed = La table n’est pas ouverte
page-garbled = Ce lien est incomplet ou abîmé. Copiez-le en entier, ou demandez-en un nouveau au MJ.
page-gm = MJ
page-tables = Mes tables
page-leave = Oublier mon lien sur cet appareil
page-leave-confirm = Oublier votre lien sur cet appareil ? Votre copie de la table sera effacée, avec ce qui n’est pas enregistré ou envoyé. Il vous faudra le lien pour revenir.
page-menu = Menu
page-view-as = Vous voyez la table comme { $name }, et agissez en son nom.
page-view-back = Revenir à la vue du MJ

## The board

board-label = Plateau
board-keys = Tab passe d’un pion à l’autre et Entrée le choisit. Les flèches déplacent le pion ou la carte ; plus et moins zooment ; zéro montre tout.
board-zoom-in = Zoom avant
board-zoom-out = Zoom arrière
board-fit = Voir toute la carte
board-metres = { $metres } m
board-nobody = Pion sans personnage
board-gauge = { $label } { $value } sur { $maximum }
board-current = à son tour
board-hidden = pion caché
board-empty-player = Le MJ prépare la carte. En attendant, votre fiche et vos dés sont dans le panneau.
board-group = { $count } pions
board-sheet = Ouvrir la fiche
board-ping = Signaler un endroit (appui long sur la carte)
board-ping-hint = Choisissez l’endroit à signaler.
board-pinged = signale un endroit
board-place-centre = Au centre
