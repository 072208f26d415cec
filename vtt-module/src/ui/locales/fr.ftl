## Fields

ui-field-minus = { $label } : un de moins
ui-field-plus = { $label } : un de plus
ui-field-presets = { $label } : valeurs proposées
ui-field-house = maison
ui-field-house-hint = Le livre ne donne pas cette valeur.
ui-field-remove-row = Retirer la ligne { $number }

## Unsaved edits

draft-step = saisie dans « { $field } »
draft-discarding = abandon de vos modifications
draft-settle-first = Ce que vous avez modifié a changé à la table. Choisissez une valeur, puis enregistrez.

## Common words

ui-cancel = Annuler
ui-reload = Une partie de la page n’a pas pu être chargée. Rechargez-la.
ui-close = Fermer
ui-save = Enregistrer
ui-edit = Modifier
ui-yes = oui
ui-someone = Quelqu’un

## The panel

ui-tabs = Onglets
ui-tab-map = Carte
ui-tab-log = Journal
ui-tab-documents = Documents
ui-tab-sheet = Fiche
ui-tab-characters = Personnages
ui-tab-characters-short = Persos
ui-tab-documents-short = Docs
ui-tab-fight = Combat
ui-tab-time = Temps
ui-tab-table = Table
ui-mark-unread = Non lu
ui-mark-unsaved = Modifications non enregistrées
ui-mark-turn = À vous de jouer
ui-status-online = Connecté
ui-status-connecting = Connexion…
ui-status-offline = Hors ligne.
ui-status-copy = La table n’est pas ouverte.
ui-status-copy-date = Copie du { $date }.
ui-status-reload = Recharger
ui-print = Imprimer
ui-sheet-unsent = Vos modifications attendent le retour du pont. Les valeurs calculées suivront alors.
ui-status-refused = Accès refusé.
ui-status-closed = Connexion fermée

## The action bar

ui-actions = Barre d’action
ui-action = Action
ui-attack-options = Arme, options et autres actions
ui-choose-target = { $name } : choisir la cible
ui-action-other = Autre action…
ui-sheet = Fiche
ui-next-attacker = Cliquez sur un attaquant, puis sur le viseur de sa cible.
ui-next-own = Cliquez sur votre personnage, puis sur le viseur de sa cible.
ui-next-select = Sélectionnez un personnage pour le faire agir.
ui-next-button = Choisissez une action, puis sa cible.
ui-next-create = Créez un personnage dans l’onglet Personnages.
ui-next-crosshair = Cliquez sur le viseur d’une cible.
ui-next-target = Cliquez sur la cible pour lancer les dés.
ui-targets-then = Après la cible ci-dessous, tour à tour : { $names }
ui-next-centre = Cliquez au centre de la zone : sur un personnage ou sur le sol.
ui-next-confirm = Vérifiez les victimes, puis confirmez.
ui-target = Cible
ui-victims = Victimes
ui-victim-add = Ajouter une victime
ui-victim-remove = Retirer { $name }
ui-victims-selected = Prendre la sélection
ui-radius = Rayon (m)
ui-odds-point = Choisissez une cible pour voir les chances.
ui-odds-secret = Les chances contre cette cible sont un secret du MJ.
ui-odds-damage = Dégâts { $spread ->
        [0] { $most }
       *[other] { $least } à { $most }
    } · moy. { $mean }
ui-secrecy = Qui voit le jet
ui-secrecy-usual = Jet normal
ui-secrecy-public = Toujours public
ui-secrecy-private = Jet privé
ui-secrecy-blind = MJ seulement
ui-blind-hint = Les dés restent secrets, mais un joueur voit aussitôt tout changement de ses jauges et de ses états.
ui-round-opened = Un nouveau round a commencé entre-temps. Annulez-le pour utiliser vos dés.
ui-real-dice = Dés réels
ui-real-dice-hint = Lancer ses propres dés, et saisir leurs faces avant chaque jet.
ui-label = Raison du jet
ui-quick-rolls = Jets
ui-next-opponent = Choisissez l’adversaire et les deux jets, puis confirmez.
ui-sound-off = Couper le son de mon tour et des jets demandés
ui-sound-on = Remettre le son de mon tour et des jets demandés
ui-request-waits = Gardé sur cet appareil, et envoyé au retour de la connexion.
outbox-title = Pas encore envoyé ({ $count })
outbox-text = « { $text } »
outbox-sheet = Fiche de { $name }
outbox-change = Modification de la table
outbox-sent = Parti sans réponse : peut-être déjà reçu.
outbox-withdraw = Retirer
outbox-withdrawn = Envoi retiré.

## The sheet

ui-sheet-closed = Cette fiche ne vous est pas ouverte.
ui-sheet-none = Vous n’avez pas encore de personnage. Créez le vôtre, ou demandez-en un au MJ.
ui-sheet-none-gm = Sélectionnez un pion ou un personnage pour lire sa fiche.
ui-sheet-blank = Rien pour l’instant.
ui-edit-section = Modifier : { $section }
ui-kind-pc = Personnage joueur
ui-kind-npc = Personnage non joueur
ui-kind-template = Modèle
ui-is-archived = aux archives
ui-is-hidden = caché
ui-export = Exporter la fiche
ui-portrait = Changer le portrait
ui-name = Nom
ui-name-needed = Donnez un nom au personnage avant d’enregistrer.
ui-next-roll = Options du prochain jet
ui-give = Donner…
ui-harm = Dégâts ou soins…
ui-other-actions = Autres actions
ui-more-options = Autres options du jet
ui-points-left = Reste à répartir : { $list }.
ui-points-spend = Répartir
ui-warnings = Avertissements
ui-discarded = Modifications abandonnées.
ui-resume = Les reprendre
ui-known-as = alias { $name }
ui-archive = Archiver
ui-unarchive = Sortir des archives

## The log

ui-log-empty = Les jets de toute la table s’afficheront ici. Lancez le premier depuis votre fiche.
ui-log-empty-gm = Les jets de toute la table s’afficheront ici. Pour attaquer, choisissez un attaquant, puis sa cible.
ui-log-older = Voir les entrées plus anciennes
ui-log-latest = Dernières entrées
ui-latest-roll = Dernier jet
ui-free-roll = Jet libre
ui-roll = Lancer
ui-die = d{ $sides } : { $face }
ui-line-under = sous
ui-line-margin = marge { $margin }
ui-line-success = réussite
ui-line-failure = échec
ui-card-damage = { $damage ->
        [one] { $damage } dégât
       *[other] { $damage } dégâts
    }
ui-card-ended = fin de :
ui-card-undone = annulé
ui-card-private = Jet privé
ui-card-blind = Pour le MJ seulement
ui-card-unseen = Le révéler ne montrerait rien aux joueurs : ils ne voyaient pas qui a lancé.
ui-card-unseen-victim = Caché dans la zone. Les joueurs n’en savent rien.
ui-dice-typed = { $typed ->
        [one] dé saisi
       *[other] dés saisis
    }
ui-card-acts = Détail des { $count } jets
ui-ask-again = Redemander
ui-reveal = Révéler
ui-undo = Annuler cette action
ui-redo = Rétablir cette action
ui-undo-through = Tout annuler jusque-là

## Undo from the keyboard

ui-undo-done = Annulé : { $what }
ui-redo-done = Rétabli : { $what }
ui-undo-nothing = Vous n’avez plus rien à annuler sur cette page. Le MJ peut annuler toute action depuis le journal.
ui-redo-nothing = Il n’y a rien à rétablir.
ui-undo-impossible = Votre dernière modification ne peut pas être annulée.
ui-undo-ask-gm = Votre dernière action est au journal, où seul le MJ peut l’annuler.
ui-undo-moved-since = Quelqu’un a déplacé { $name } depuis : votre déplacement n’est pas annulé.
ui-step-place_token = { $name }, pion posé
ui-step-move_token = { $name }, pion déplacé
ui-step-hide_token = { $name }, pion caché ou montré
ui-step-remove_token = { $name }, pion retiré
ui-step-show_scene = scène montrée
ui-step-edit_scene = scène modifiée
ui-step-set_map = carte modifiée

## Shared controls

ui-more-actions = Autres actions : { $name }
ui-mixed = Selon chacun
ui-take-target = Prendre pour cible :
ui-out-of-view = Hors de vue
ui-help = Aide
ui-help-rule = Lire la règle
