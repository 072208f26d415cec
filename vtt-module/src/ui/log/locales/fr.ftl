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
notes-reveal-confirm = Oui, montrer à tous
notes-too-long = Ce texte dépasse de { $excess } la limite de { $limit } caractères.
notes-readers = Pour
notes-everyone = Tous
notes-gms = MJ seul
notes-heading = Titre de scène
notes-voice = Qui parle
notes-as-someone = Quelqu’un ({ $name })
notes-gm = MJ
notes-private = en privé
notes-for = pour { $names }
notes-for-gms = pour le MJ seul
notes-reveal = Montrer cette note à tous
notes-withdraw = Retirer cette note
notes-put-back = Remettre cette note
notes-open = Lire

search-log = Chercher dans le journal
