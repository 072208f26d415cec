reuse-source = Partir d’une autre table
reuse-none = Non, une table neuve
reuse-parts = À reprendre
reuse-settings = Réglages et armes
reuse-templates = Modèles de PNJ
reuse-scenes = Scènes, avec cartes, brouillard et PNJ
reuse-documents = Documents
reuse-hint = Les PNJ arrivent reposés, et rien n’est montré aux joueurs. Les personnages joueurs, les places et le journal ne sont jamais repris.
