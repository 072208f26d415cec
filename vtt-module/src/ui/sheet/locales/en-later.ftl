markers = Markers
marker-prone = Prone
marker-captured = Captured
marker-alerted = Alerted
marker-other = Another marker
marker-add = Set
marker-hide = Hide those that I set from the players
