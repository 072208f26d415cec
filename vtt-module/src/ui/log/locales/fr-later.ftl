search-words = Mots à chercher
search-character = Personnage
search-any-character = Tous les personnages
search-kind = Type d’entrée
search-any-kind = Toutes les entrées
search-kind-note = Notes
search-kind-document = Documents montrés
search-kind-roll = Jets et attaques
search-kind-fight = Combats et tours
search-kind-sheet = Fiches et réglages
search-kind-clock = Temps
search-results = Résultats
search-under-way = Recherche en cours…
search-nothing = Aucune entrée ne correspond.
search-nothing-yet = Rien dans les entrées les plus récentes.
search-further = Chercher plus loin

notes-write = Note
notes-write-example = Écrire à tous, ou /r 2d6…
notes-write-private = Écrire en privé…
notes-send = Publier la note
notes-blind = Sans voir le résultat
notes-several = Plusieurs joueurs…
notes-unknown-command = Rien n’est parti : « { $word } » n’est pas une commande. Essayez /r, /gmroll ou /w mj.
notes-late-command = Rien n’est parti : « { $word } » doit commencer le message.
notes-unknown-reader =
    Rien n’est parti : { $role ->
        [gm] « { $word } » ne désigne pas un joueur et un seul.
       *[player] vous ne pouvez chuchoter qu’au MJ, avec /w mj.
    }
notes-too-long = Ce texte dépasse de { $excess } la limite de { $limit } caractères.
notes-readers = Pour
notes-everyone = Tous
notes-gms = MJ seul
notes-heading = Titre de scène
notes-voice = Qui parle
notes-as-someone = Quelqu’un ({ $name })
