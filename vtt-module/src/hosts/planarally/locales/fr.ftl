## The panel

pa-forget = Utiliser un autre lien
pa-forget-question = Oublier ce lien ? Il en faudra un pour vous reconnecter. La campagne reste telle quelle.
pa-forget-yes = Oublier le lien
pa-forget-no = Le garder
pa-other-language = Switch to English
pa-lobby = Ce lien ouvre la liste des tables. Ouvrez la vôtre sur la page du pont, créez un lien de MJ dans l’onglet « Table », et collez celui-là.
pa-player-link = Vous menez cette campagne, mais ce lien est celui d’un joueur : les barres et le chat ne suivront pas. Collez plutôt un lien de MJ.
pa-gm-link = Ce lien est celui d’un MJ, mais vous jouez dans cette campagne : les barres et le chat ont besoin du navigateur d’un MJ. Demandez votre propre lien.
pa-second-copy = Deux versions de Nocturne Bridge sont installées dans cette campagne. Le MJ doit retirer la plus ancienne dans ses paramètres, onglet Mods ; puis chacun recharge la page.
pa-replaced = Cette campagne a une autre version de Nocturne Bridge que celle que cette page a chargée.
pa-bars-locked = PlanarAlly ne transmet pas les modifications des barres à Nocturne Bridge : elles ne se modifient donc pas ici, et les chiffres des PNJ restent sur leur fiche. Rechargez la page pour y remédier.
pa-reload = Recharger la page
pa-untested = Ce serveur utilise PlanarAlly { $version }, et ce mod a été essayé avec la version { $tested }. Tout ce qu’il lui faut est là ; si quelque chose cloche, reprenez le mod d’un Nocturne Bridge plus récent.
pa-noted = Compris
pa-broken = Il manque à cette version de PlanarAlly ce dont le mod a besoin ({ $lacks }). Installez PlanarAlly { $tested }, ou reprenez le mod d’un Nocturne Bridge plus récent. En attendant, la table intégrée fonctionne dans tout navigateur.
pa-all-bars = Toutes les jauges sur les pions
pa-matches =
    { $count ->
        [one] Un pion porte le nom d’un personnage : { $names }.
       *[other] { $count } pions portent le nom d’un personnage : { $names }.
    }
pa-matches-yes = Attribuer
pa-matches-no = Non merci
pa-pasted-copy = Ce pion est une nouvelle copie de { $name }, indemne.
pa-same-person = C’est la même personne
pa-initiative-is-ours = Cette liste suit le combat de Nocturne Bridge, et ne prend que les pions qui ont un personnage. Pour changer l’ordre ou revenir en arrière, ouvrez son onglet Combat.
pa-cross-is-ours = La croix de ce pion suit sa vie. Pour le mettre hors de combat ou le relever, modifiez sa jauge de vie.
pa-undo-is-the-maps = Ici, Ctrl+Z annule sur la carte de PlanarAlly. Un jet s’annule depuis le journal de Nocturne Bridge.
pa-bar-is-ours = Nocturne Bridge tient cette barre. Seule la valeur actuelle d’une jauge se modifie ici ; le reste est sur la fiche.

## A token’s menu

pa-menu-attack = { $actor } attaque { $target }
pa-menu-own-attack = { $attack } : { $actor } sur { $target }
pa-menu-sheet = Ouvrir la fiche : { $name }
pa-menu-give = Attribuer un personnage…
pa-menu-change = Changer de personnage…
pa-menu-give-each = Attribuer un PNJ à chacun…

## Choosing a character

pa-choose =
    { $count ->
        [one] Qui est ce pion ?
       *[other] Qui sont ces { $count } pions ?
    }
pa-choose-cancel = Annuler
pa-choose-search = Chercher un nom
pa-choose-none = Aucun personnage
pa-choose-characters = Un personnage
pa-choose-copies = Une nouvelle copie d’un PNJ
pa-choose-placed = déjà sur la carte
pa-choose-from-game = fourni par le jeu
pa-choose-nobody = Personne ne porte ce nom.
pa-choose-gone = Ce pion n’est plus sur cette carte.

## The chat

pa-chat-undone = Annulé : { $what }
pa-chat-under = { $label } : { $faces } contre { $score }
pa-chat-total = { $label } : { $total } ({ $faces })
pa-chat-faces = { $label } : { $faces }
