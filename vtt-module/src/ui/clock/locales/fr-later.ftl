clock-advance = Laisser passer le temps
clock-minutes = 5 minutes
clock-hour = 1 heure
clock-night = 1 nuit
clock-day = 1 jour
clock-week = 1 semaine
clock-month = 1 mois
clock-other = Autre…
clock-bad-span = Écrivez une durée, comme 3 ou 1,5. Les minutes sont entières.
clock-count = Durée
clock-unit = Unité
clock-unit-minute = minutes
clock-unit-hour = heures
clock-unit-day = jours
clock-unit-week = semaines
clock-until = Jusqu’au { $day }, { $time }
clock-everyone = Pour tout le monde
clock-no-change = sans changement
clock-deaths = { $count ->
    [one] { $names } va mourir.
   *[other] { $names } vont mourir.
}
clock-accept = { $deaths ->
    [0] Laisser passer { $span }
    [one] Laisser passer { $span } : 1 décès
   *[other] Laisser passer { $span } : { $deaths } décès
}
clock-correct = Corriger la date
clock-correct-hint = Seule la date change : le temps ne passe pas pour les personnages.
clock-date = Date et heure
