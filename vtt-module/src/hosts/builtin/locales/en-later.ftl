reuse-source = Start from another table
reuse-none = No, a new table
reuse-parts = What to take
reuse-settings = Settings and weapons
reuse-templates = NPC templates
reuse-scenes = Scenes, with maps, fog and NPCs
reuse-documents = Documents
reuse-hint = NPCs arrive rested, and nothing is shown to players. Player characters, seats and the log are never taken.
