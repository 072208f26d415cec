notes-reveal-confirm = Oui, montrer à tous
notes-gm = MJ
notes-private = en privé
notes-for = pour { $names }
notes-for-gms = pour le MJ seul
notes-reveal = Montrer cette note à tous
notes-withdraw = Retirer cette note
notes-put-back = Remettre cette note
notes-open = Lire

search-log = Chercher dans le journal
