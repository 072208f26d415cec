markers = Marqueurs
marker-prone = À plat ventre
marker-captured = En captivité
marker-alerted = En alerte
marker-other = Autre marqueur
marker-add = Poser
marker-hide = Cacher aux joueurs ceux que je pose

portraits-number = Portrait { $number }
portraits-upload = Envoyer une image…
portraits-none = Sans portrait
public-name = Nom public
public-name-hint = Vide, les joueurs lisent le vrai nom
public-description = Description, lue par les joueurs

ui-budget-left = reste { $points }
ui-budget-room = au plus
ui-budget-spent = compte juste
ui-budget-over = { $points } de trop
draft-conflict = « { $field } » a changé à la table pendant votre saisie.{ $others ->
        [0] {""}
        [one] {" "}Un autre champ aussi.
       *[other] {" "}{ $others } autres champs aussi.
    }
draft-mine = Votre saisie
draft-theirs = À la table
draft-removed = (ligne retirée)
draft-keep-mine = Garder ma saisie
draft-take-theirs = Prendre la nouvelle valeur
draft-count-once = C’est le même changement
draft-both = Garder les deux
draft-add-up = Cumuler les deux changements : { $value }
ui-put-aside = Revenir plus tard, sans enregistrer
ui-gm-notes = Notes du MJ, invisibles des joueurs
ui-npc-revealed = Connu des joueurs, même sans pion visible
ui-npc-open = Montrer ses chiffres aux joueurs
