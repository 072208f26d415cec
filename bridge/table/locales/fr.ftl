log-pair = { $first }, { $second }
log-yes = oui
log-no = non
log-bonus = Bonus
log-while-down = Agit bien qu’à terre, sur décision du MJ
log-roll = Jet libre : { $expression }
log-roll-asked =
    Jet demandé : { $roll }{ $count ->
        [one] {""}
       *[other] {" "}({ $count } personnages)
    }
log-roll-cancelled = Demande retirée : { $roll }
chance-down = À terre
chance-dead = Décès
log-nobody-in-sight = Aucune victime en vue
log-together = Actions groupées
log-attacks-together = Assaut groupé : { $count } attaques
log-same-together = { $title } × { $count }
log-hits =
    { $passed ->
        [0] Aucun coup sur { $count }
        [one] { $passed } coup sur { $count }
       *[other] { $passed } coups sur { $count }
    }
log-successes =
    { $passed ->
        [0] Aucune réussite sur { $count }
        [one] { $passed } réussite sur { $count }
       *[other] { $passed } réussites sur { $count }
    }
log-actor-fell = À terre avant d’agir
log-target-fell = Cible déjà à terre
log-defend = Défense · { $attack }
log-attack-announced = Annonce · { $attack }
log-defence-chosen = Défense choisie : { $defence }
log-defence-ready = Défense prête
log-answered = Réponse donnée
log-attack-rest = Le reste de l’attaque annoncée
log-opposition-announced = Test opposé proposé · { $attack }
log-opposition-declined = Test opposé refusé : { $roll }
log-for-attack = { $label }, attaque { $number }
log-attack-lapsed = L’attaque annoncée n’a plus lieu
log-entry-by = { $title } ({ $name })
log-created =
    { $count ->
        [one] Nouveau personnage
       *[other] { $count } nouveaux personnages
    }
log-template-updated =
    { $count ->
        [one] Modèle mis à jour
       *[other] { $count } modèles mis à jour
    }
log-edited = Fiche modifiée
log-gauge-set = Jauge corrigée : { $gauge }
log-gauge-raised = Gain : { $gauge }
log-gauge-lowered = Perte : { $gauge }
log-marker-set = Marqueur posé : { $text }
log-marker-removed = Marqueur retiré : { $text }
warning-would-die = Enregistrer ces valeurs tuera ce personnage.
warning-would-fall = Enregistrer ces valeurs mettra ce personnage à terre.
warning-would-revive = Enregistrer ces valeurs ramènera ce personnage à la vie.
log-name = Nom
log-portrait = Portrait
log-kind-pc = PJ
log-kind-npc = PNJ
log-kind-template = Modèle
log-gm-kind = Rôle
log-gm-notes = Notes du MJ
log-gm-archived-on = Mise aux archives
log-gm-archived-off = Sortie des archives
log-gm-revealed-on = Présence révélée aux joueurs
log-gm-revealed-off = Visible seulement par son pion
log-gm-open-on = Chiffres ouverts aux joueurs
log-gm-open-off = Chiffres cachés aux joueurs
log-initiative = Initiative
log-plays-next = Joue après le tour en cours
log-shared =
    avec { $count ->
        [one] { $count } copie
       *[other] { $count } copies
    } : initiative commune (maison)
log-fight-started = Début du combat
log-fight-joined = Entrée dans le combat
log-fight-left = Sortie du combat
log-fight-ended = Fin du combat
log-round = Round { $round }
log-turn = Changement de tour
log-turn-of = À { $name } de jouer{ $others ->
        [0] {""}
       *[other] , avec son groupe
    }
log-turn-ended-early = Le joueur suivant a déjà fini son tour
log-turn-moved = Ordre des tours modifié
log-clock-advanced = Le temps passe : { $span }
log-clock-set = Date corrigée
log-days =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
log-hours =
    { $count ->
        [one] { $count } heure
       *[other] { $count } heures
    }
log-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
log-hand-out = Aide de jeu
log-scene = Scène : { $name }
log-document = Document : { $title }
log-document-gone = Document repris par le MJ
log-document-created = Nouveau document : { $title }
log-document-edited = Document modifié : { $title }
log-document-withdrawn = Document repris : { $title }
log-document-moved = Document déplacé : { $title }
log-document-deleted = Document supprimé : { $title }
log-note-withdrawn = Note retirée
log-private-notes = Notes privées du MJ modifiées
log-settings = Réglages modifiés

setting-players = Ce que la table permet aux joueurs
setting-players-type-dice = Saisir leurs propres dés
setting-players-type-dice-hint = Pour qui lance de vrais dés chez soi.
setting-players-edit-gauges = Corriger leurs jauges
setting-players-edit-gauges-hint = Chaque correction figure au journal.
setting-players-set-target-options = Choisir la défense de leur cible
setting-players-set-target-options-hint = Sinon, les options du défenseur reviennent au MJ.
setting-players-defend = Jouer leur propre défense
setting-players-defend-hint = Une attaque contre un joueur connecté attend son clic. Le MJ peut toujours lancer à sa place.
setting-open-figures = Voir les chiffres des PNJ
setting-open-figures-hint = Jauges, jets et chances de tout PNJ visible.

error-gm-only = Seul le MJ peut faire cela.
error-onlooker = Cette vue sert seulement à regarder. Ouvrez un lien de joueur pour agir.
error-not-your-character = { $name } n’est pas votre personnage. Le MJ peut vous le confier.
error-not-your-turn = Ce n’est pas votre tour : seul le MJ peut y mettre fin.
error-typed-dice-forbidden = À cette table, seul le MJ saisit des dés. Il peut le permettre dans les réglages.
error-gauge-edits-forbidden = À cette table, seul le MJ corrige les jauges. Il peut le permettre dans les réglages.
error-defence-forbidden = À cette table, les options du défenseur reviennent au MJ.
error-gm-field = Seul le MJ peut modifier « { $field } ».
error-unknown-character = Ce personnage n’est pas à cette table, ou n’y est plus.
error-not-in-play = { $name } est aux archives ou sert de modèle. Remettez ce personnage en jeu, ou copiez-le.
error-unknown-action = Ce jeu n’a pas d’action « { $action } ».
error-unknown-gauge = Ce jeu n’a pas de jauge « { $gauge } ».
error-unknown-template = Ce jeu n’a pas de modèle « { $template } ».
error-unknown-request = Ce jet n’est plus demandé : il a été fait ou retiré.
error-choice-not-offered = Ce choix n’est pas ou plus possible pour ce jet.
error-label-too-long = Le motif d’un jet tient en { $limit } caractères au plus.
error-already-waiting = Ce même jet attend déjà une réponse.
error-no-foe = Aucun ennemi n’est debout.
error-unknown-entry = Cette ligne n’est pas dans le journal.
error-unknown-token = Ce pion n’est pas sur la carte, ou n’y est plus.
error-unknown-scene = Cette scène n’existe pas à cette table.
error-unknown-seat = Cette place de joueur n’existe pas, ou n’existe plus.
error-unknown-document = Ce document n’existe plus.
error-document-untitled = Donnez un titre à ce document.
error-too-many-documents = Une table a au plus { $limit } documents. Supprimez-en un.
error-documents-full = Les textes des documents dépasseraient { $megabytes } Mo. Supprimez-en ou raccourcissez-en : le plus long est « { $longest } ».
error-show-the-document = Pour donner ce document à tous, montrez-le depuis l’onglet Documents.
error-note-empty = Cette note est vide : écrivez d’abord quelque chose.
error-unknown-image = Cette image n’est pas à cette table. Envoyez-la de nouveau.
error-unknown-turn = Ce tour n’est plus dans l’ordre du combat.
error-target-needed = Choisissez une cible.
error-actor-needed = Indiquez le personnage qui fait cette action.
error-not-a-roll = Cette action n’est faite par aucun personnage : elle ne se demande pas à un joueur.
error-no-such-choice = { $field } : ce choix n’est pas dans la liste.
error-copy-other-game = Cette table est d’un autre jeu : rien ne peut en être repris.
error-demo-or-copy = Une table part de la démonstration ou d’une autre table, pas des deux.
error-no-such-templates = L’autre table n’a pas, ou n’a plus, ces modèles.
error-actor-down = Ce personnage est à terre : jusqu’à ce qu’il se relève, seul le MJ peut le faire agir ainsi.
error-one-target-only = Cette action ne prend qu’une cible.
error-no-target-wanted = Cette action ne prend pas de cible.
error-bad-number = « { $field } » attend un nombre entier de { $minimum } à { $maximum }.
error-bad-text = « { $field } » attend un texte de { $limit } caractères au plus.
error-bad-value = Une valeur n’est pas acceptée ({ $detail }). Corrigez-la, puis réessayez.
limit-number-most = « { $field } » : { $limit } au plus.
limit-number-least = « { $field } » : { $limit } au moins.
limit-text-most = « { $field } » : { $limit } caractères au plus.
limit-list-most = « { $field } » : { $limit } éléments au plus.
limit-blank = « { $field } » ne peut pas rester vide.
limit-choice = « { $field } » attend un des choix proposés.
limit-date = « { $field } » attend une date qui existe, entre l’an 1 et l’an 9999.
limit-clock = Le temps passe de { $years } ans au plus à la fois. Avancez en plusieurs fois, ou corrigez la date.
field-name = Nom
field-public-name = Nom public
field-public-description = Description publique
field-title = Titre
field-text = Texte
field-image = Image
field-gm-notes = Notes du MJ
field-count = Nombre
field-minutes = Durée en minutes
field-value = Valeur
field-date = Date
field-columns = Largeur en cases
field-metres-per-cell = Mètres par case
field-targets = Cibles
field-characters = Personnages
field-fighters = Combattants
field-tokens = Pions
field-x = Position horizontale
field-y = Position verticale
error-stale-value = « { $field } » a changé entre-temps. Regardez sa nouvelle valeur, puis recommencez.
error-one-source = Indiquez soit un personnage à copier, soit un modèle.
error-name-needed = Donnez un nom à ce personnage.
error-not-secret = Ce jet n’est pas secret.
error-undo-too-old = Cette entrée remonte à plus de { $limit } entrées : c’est trop loin pour l’annuler ou la rétablir. Corrigez plutôt la fiche à la main.
error-not-undoable = Cette ligne ne s’annule pas. Pour revenir sur une annulation, rétablissez ce qui a été annulé.
error-already-undone = C’est déjà annulé.
error-not-undone = Il n’y a rien à rétablir ici.
error-undo-conflict =
    « { $entry } » a changé les mêmes valeurs depuis. Vous pouvez annuler jusqu’ici, { $others ->
        [0] cette ligne comprise.
       *[other] cette ligne et { $others } de plus comprises.
    }
error-redo-conflict =
    « { $entry } » a changé les mêmes valeurs depuis. Annulez d’abord { $others ->
        [0] cette ligne.
       *[other] cette ligne et { $others } de plus.
    }
error-out-of-order = Les valeurs ne sont plus celles que cette ligne avait trouvées. Rétablissez d’abord les lignes annulées qui la précèdent.
error-fight-in-progress = Un combat est déjà en cours. Terminez-le, ou faites-y entrer les nouveaux venus.
error-no-fight = Aucun combat n’est en cours.
error-no-fighters = Personne n’est là pour se battre. Choisissez au moins un personnage.
error-already-fighting = { $name } participe déjà au combat.
error-not-fighting = Ce personnage ne participe pas au combat.
error-turn-over = Ce tour est déjà passé.
error-end-of-time = Le calendrier s’arrête à l’an 9999.
error-builtin-scene = Les pions de la table intégrée ne se déclarent pas depuis une autre table virtuelle.
error-scene-on-show = Les joueurs voient cette scène. Montrez-en une autre avant de l’archiver.
error-scene-archived = Cette scène est archivée. Ressortez-la avant de la montrer.
error-fog-rectangle = Donnez les quatre valeurs du rectangle (x, y, width, height), ou la zone à découvrir (patch), ou rien pour toute la carte.
error-fog-overlaps = Les rectangles du brouillard ne doivent ni se chevaucher ni être vides.
error-too-much-fog = Le brouillard d’une scène compte { $limit } rectangles au plus. Découvrez ou couvrez d’un seul tenant une partie morcelée.
error-too-much-table-fog = Le brouillard d’une table compte { $limit } rectangles au plus. Découvrez la carte d’une ancienne scène.
error-map-too-large-for-fog = Cette image est trop grande pour le brouillard : { $megapixels } millions de pixels au plus, { $webp } en WebP, { $progressive } en JPEG progressif. Choisissez-la de nouveau sous « Carte », qui la convertira.
error-too-many-scenes = Une table compte { $limit } scènes au plus, archives comprises. Réutilisez une ancienne scène.
error-tabletop-token = Ce pion appartient à une autre table virtuelle : modifiez-le là-bas.
error-too-many-characters = Une table compte { $limit } personnages au plus.
error-too-many-fighters = Un combat compte { $limit } personnages au plus.
error-too-many-markers = Un personnage porte { $limit } marqueurs au plus. Retirez-en d’abord.
error-too-many-tokens = Une table compte { $limit } pions au plus. Retirez-en d’abord.
error-too-many-seats = Une table compte { $limit } places au plus. Retirez-en d’abord.
error-too-many-requests = Au plus { $limit } de vos jets peuvent attendre une réponse. Il faut d’abord en jouer ou en retirer.
error-too-many-targets = Des actions groupées visent { $limit } cibles au plus en tout. Faites-les en plusieurs fois.
error-too-many-previews = Les chances se calculent pour { $limit } cibles au plus à la fois.
error-too-many-own-characters = Un joueur crée { $limit } personnages au plus. Le MJ peut en ajouter.
