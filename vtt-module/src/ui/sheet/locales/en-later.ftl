markers = Markers
marker-prone = Prone
marker-captured = Captured
marker-alerted = Alerted
marker-other = Another marker
marker-add = Set
marker-hide = Hide those that I set from the players

portraits-number = Portrait { $number }
portraits-upload = Upload a picture…
portraits-none = No portrait
public-name = Public name
public-name-hint = Blank, players read the true name
public-description = Description, which players read
