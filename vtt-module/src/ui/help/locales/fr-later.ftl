help-house = Valeur de cette table
help-house-note = Les valeurs encadrées sont celles de cette table. Le MJ les change dans ses réglages.
