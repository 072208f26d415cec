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
roster-visible-later = Visibles quand vous montrerez la scène
roster-add-npcs = Ajouter { $count } PNJ
roster-sheet = Ouvrir la fiche : { $name }
roster-use = Utiliser
roster-copy = Copier en PNJ…
roster-save-template = En faire un modèle
roster-template-updated = Le modèle « { $name } » est mis à jour.
roster-template-saved = « { $name } » est maintenant dans vos modèles.
roster-reveal = Montrer aux joueurs
roster-reveal-name = Faire connaître { $name } aux joueurs
roster-reveal-prepared = Le pion de { $name } est sur « { $scene } », que les joueurs ne voient pas. Leur faire connaître ce personnage dès maintenant ?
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
roster-filter = Chercher un personnage ou une scène
roster-no-match = Personne ne porte ce nom.
roster-no-token = Sans pion
roster-this-scene = Sur cette scène
roster-other-scenes = Sur d’autres scènes
roster-seen-uncovered = Son pion est sous le brouillard : les joueurs le verront quand vous le découvrirez.
scenes-first = Première scène
copy-templates = Modèles d’une autre table…
copy-templates-title = Reprendre des modèles
copy-templates-source = Table d’origine
copy-templates-no-table = Vous n’avez pas d’autre table de ce jeu.
copy-templates-none = Cette table n’a aucun modèle.
copy-templates-replaces = remplace celui du même nom
copy-templates-accept =
    { $count ->
        [0] Reprendre
        [one] Reprendre 1 modèle
       *[other] Reprendre { $count } modèles
    }
copy-templates-done =
    { $count ->
        [one] Le modèle est repris, avec son portrait et ses armes.
       *[other] { $count } modèles sont repris, avec leurs portraits et leurs armes.
    }
