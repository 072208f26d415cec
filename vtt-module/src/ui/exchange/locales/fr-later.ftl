exchange-import = Importer
exchange-import-title = Importer des fiches
exchange-paste = Collez ici une ou plusieurs fiches, telles qu’elles sont sur le forum, ou les cases d’un tableur.
exchange-load = Charger un fichier
exchange-load-hint = Texte, classeur (.xlsx, .ods), CSV ou JSON
exchange-doubts = À vérifier
exchange-values = Valeurs lues
exchange-found =
    { $count ->
        [one] Une fiche lue
       *[other] { $count } fiches lues
    }{ $doubts ->
        [0] {""}
        [one] , un point à vérifier
       *[other] , { $doubts } points à vérifier
    }
exchange-source =
    { $count ->
        [one] Texte d’origine : une ligne
       *[other] Texte d’origine : { $count } lignes
    }
exchange-source-hint = Choisissez une ligne pour la passer à la fiche voisine, ou pour couper ou réunir des fiches.
exchange-line-unused = rien à reprendre
exchange-line-checked = conforme aux règles
exchange-cut-up =
    { $count ->
        [one] Passer cette ligne à { $name }
       *[other] Passer les { $count } premières lignes à { $name }
    }
exchange-cut-down =
    { $count ->
        [one] Passer cette ligne à { $name }
       *[other] Passer les { $count } dernières lignes à { $name }
    }
exchange-cut-split = Commencer une autre fiche ici
exchange-cut-join = Réunir cette fiche à { $name }
exchange-cut-none = Aucune fiche ne précède cette ligne.
exchange-wanted = Importer { $name }
exchange-kind-all = Rôle de tous
exchange-taken = Ce nom est déjà pris : ce sera un second personnage.
exchange-accept =
    { $count ->
        [0] Accepter
        [one] Créer ce personnage
       *[other] Créer ces { $count } personnages
    }
exchange-imported =
    { $count ->
        [one] Fiche importée.
       *[other] { $count } fiches importées.
    }

exchange-log = Exporter le journal
exchange-format = Format
exchange-format-bbcode = BBCode
exchange-format-markdown = Markdown
exchange-format-json = JSON
exchange-format-html = Page à imprimer
exchange-about-bbcode = À coller sur un forum. Les notes du MJ n’y sont pas.
exchange-about-json = Tout ce que vous voyez du personnage, sauf son portrait : à garder, ou à importer à une autre table.
exchange-about-html = Une page à imprimer ou à enregistrer en PDF. Les notes du MJ n’y sont pas.
exchange-detail = Contenu
exchange-publish = Montrer à tous comme document
exchange-keep = Garder comme document secret
exchange-published = Ajouté aux documents
exchange-rewrite = Revenir au texte d’origine
exchange-recap-title = Résumé de la soirée · { $date }
exchange-detail-recap = Résumé de la soirée
exchange-detail-full = Journal complet
exchange-version = Version
exchange-version-players = Version des joueurs
exchange-version-gm = Version du MJ
exchange-version-own = Ma version
exchange-about-players = Ce que toute la table a pu voir : vous pouvez le publier.
exchange-about-gm = Tout y est, jets secrets et chiffres des PNJ compris.
exchange-about-own = Tout ce que vous avez vu, vos jets privés compris.
exchange-dice = Détail des dés
exchange-earlier = Soirée précédente
exchange-later = Soirée suivante
exchange-preview = Aperçu
exchange-copy = Copier
exchange-copied = Copié
exchange-copy-by-hand = Le texte est sélectionné : copiez-le avec Ctrl+C.
exchange-download = Télécharger
exchange-no-tab = Le navigateur refuse d’ouvrir un onglet : téléchargez la page, puis ouvrez-la.
