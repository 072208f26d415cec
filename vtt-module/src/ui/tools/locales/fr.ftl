tools-name = Nom
tools-more = Autres actions : { $name }
tools-mixed = Selon chacun
tools-target = Prendre pour cible :
tools-hidden = Hors de vue

## Turns

turns-none = Aucun combat en cours.
turns-none-gm = Aucun combat en cours. D’un clic, tous les personnages que voient les joueurs y entrent.
turns-start = Commencer le combat
turns-share = Une seule initiative pour les copies d’un PNJ
turns-standing = { $count } debout
turns-choose = Choisir qui combat…
turns-selection = Avec la sélection…
turns-no-selection = Sélectionnez d’abord des pions sur la carte.
turns-all-hidden = Tous les PNJ sont cachés aux joueurs : vérifiez qui combat. Ils resteront cachés tant que vous ne les montrez pas.
turns-dice-hint = Saisissez un dé d’initiative lancé à la main, ou laissez la case vide.
turns-die = Dé d’initiative (d{ $sides }) : { $name }
turns-nobody-left = Il n’y a personne à ajouter.
turns-accept-start = Commencer le combat ({ $count })
turns-accept-join = Faire entrer ({ $count })
turns-accept-round = Passer au round suivant
turns-round = Round { $round }
turns-order = Ordre du combat
turns-initiative = Initiative
turns-yours = À vous de jouer, { $name } !
turns-theirs = { $name }
turns-waiting = En attente du MJ
turns-hidden-acting = Caché : les joueurs lisent « En attente du MJ ».
turns-played = a déjà joué
turns-yet-to-play = reste à jouer
turns-act = Attaquer avec { $name }
turns-next = Tour suivant
turns-next-key = Raccourci : touche N
turns-end-mine = Finir mon tour
turns-second = 2ᵉ action
turns-skipped = passe son tour
turns-join = Renforts…
turns-next-round = Round suivant
turns-typed-round = Round aux dés réels…
turns-end = Finir le combat
turns-give = Lui donner la main
turns-earlier = Plus tôt
turns-later = Plus tard
turns-leave = Retirer du combat
turns-move = Déplacer { $name } : glissez, ou flèches haut et bas
turns-moved = Position { $place } sur { $count }

## Settings

settings-title = Réglages
settings-name = Nom de la table
settings-save = Enregistrer les réglages
settings-saved = Réglages enregistrés.

## Asked rolls

requests-player = { $count ->
    [one] Le MJ vous demande un jet
   *[other] Le MJ vous demande { $count } jets
}
requests-gm = { $count ->
    [one] 1 jet attendu
   *[other] { $count } jets attendus
}
requests-private = en privé
requests-blind = à l’aveugle
requests-roll = Lancer
requests-roll-all = Tout lancer
requests-type = Saisir des dés réels pour { $name }
requests-cancel = Annuler la demande à { $name }

## Link

link-label = Votre lien d’invitation
link-hint = Les joueurs le reçoivent du MJ, qui crée le sien sur la page du pont, avec « Lien de MJ ».
link-join = Rejoindre la table
link-not-one = Ce n’est pas un lien d’invitation. Il commence par http:// ou https://, et finit par # suivi d’un code.
link-incomplete = Le code de ce lien, après le #, manque ou est abîmé. Copiez le lien en entier depuis le message d’origine.
