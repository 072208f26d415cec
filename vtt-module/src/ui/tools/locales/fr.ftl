tools-name = Nom
tools-more = Autres actions : { $name }
tools-mixed = Selon chacun
tools-target = Prendre pour cible :
tools-hidden = Hors de vue

## Roster

roster-pcs = Personnages joueurs
roster-npcs = PNJ
roster-templates = Vos modèles
roster-archived = Archives
roster-new-pc = Personnage
roster-new-npc = PNJ
roster-empty-gm = La table est vide. Créez un personnage, ajoutez des PNJ tout prêts, ou invitez vos joueurs : ils peuvent créer le leur.
roster-empty-player = Vous n’avez pas encore de personnage. Créez-le ici, ou demandez au MJ de vous en confier un.
roster-create = Créer et remplir la fiche
roster-model = Modèle
roster-house-templates = Modèles maison
roster-house-hint = Modèle maison : le livre ne donne pas de PNJ.
roster-blank = Fiche vierge
roster-count = Nombre
roster-place = Poser sur la carte
roster-visible = Montrer aux joueurs
roster-add-npcs = Ajouter { $count } PNJ
roster-sheet = Ouvrir la fiche : { $name }
roster-use = Utiliser
roster-copy = Copier en PNJ…
roster-save-template = En faire un modèle
roster-template-saved = « { $name } » est maintenant dans vos modèles.
roster-reveal = Montrer aux joueurs
roster-reveal-name = Faire connaître { $name } aux joueurs
roster-conceal = Cacher aux joueurs
roster-token-visible = Son pion est encore visible : cachez-le aussi dans votre table virtuelle.
roster-open-figures = Dévoiler ses chiffres
roster-close-figures = Masquer ses chiffres
roster-archive = Archiver
roster-archive-dead = { $count ->
    [one] Archiver le PNJ mort
   *[other] Archiver les { $count } PNJ morts
}
roster-restore = Remettre en jeu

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

## Clock

clock-advance = Laisser passer le temps
clock-minutes = 5 minutes
clock-hour = 1 heure
clock-night = 1 nuit
clock-day = 1 jour
clock-week = 1 semaine
clock-month = 1 mois
clock-other = Autre…
clock-count = Durée
clock-unit = Unité
clock-unit-minute = minutes
clock-unit-hour = heures
clock-unit-day = jours
clock-unit-week = semaines
clock-until = Jusqu’au { $day }, { $time }
clock-everyone = Pour tout le monde
clock-no-change = sans changement
clock-deaths = { $count ->
    [one] { $names } va mourir.
   *[other] { $names } vont mourir.
}
clock-accept = { $deaths ->
    [0] Laisser passer { $span }
    [one] Laisser passer { $span } : 1 décès
   *[other] Laisser passer { $span } : { $deaths } décès
}
clock-correct = Corriger la date
clock-correct-hint = Seule la date change : le temps ne passe pas pour les personnages.
clock-date = Date et heure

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
