settings-title = Réglages
settings-name = Nom de la table
settings-save = Enregistrer les réglages
settings-saved = Réglages enregistrés.
