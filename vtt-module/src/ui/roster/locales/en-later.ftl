roster-pcs = Player characters
roster-npcs = NPCs
roster-templates = Your templates
roster-archived = Archive
roster-new-pc = Character
roster-new-npc = NPCs
roster-empty-gm = The table is empty. Create a character, add ready-made NPCs, or invite your players: they can create their own.
roster-empty-player = You have no character yet. Create one here, or ask the GM to give you one.
roster-create = Create and fill in the sheet
roster-model = Template
roster-house-templates = House templates
roster-house-hint = A house template: the book gives no NPCs.
roster-blank = Blank sheet
roster-count = How many
roster-place = Put on the map
roster-visible = Show to players
roster-visible-later = Visible once you show the scene
roster-add-npcs = { $count ->
    [one] Add 1 NPC
   *[other] Add { $count } NPCs
}
roster-sheet = Open the sheet: { $name }
roster-use = Use
roster-copy = Copy as NPCs…
roster-save-template = Save as a template
roster-template-updated = The template “{ $name }” has been updated.
roster-template-saved = “{ $name }” is now among your templates.
roster-reveal = Show to players
roster-reveal-name = Let the players know of { $name }
roster-reveal-prepared = { $name }’s token is on “{ $scene }”, which the players do not see. Let them know of this character right now?
roster-conceal = Hide from players
roster-token-visible = Their token is still visible: hide it in your tabletop too.
roster-open-figures = Show their figures
roster-close-figures = Hide their figures
roster-archive = Archive
roster-archive-dead = { $count ->
    [one] Archive the dead NPC
   *[other] Archive the { $count } dead NPCs
}
roster-restore = Bring back
roster-filter = Find a character or a scene
roster-no-match = Nobody has that name.
roster-no-token = Without a token
roster-this-scene = On this scene
roster-other-scenes = On other scenes
roster-seen-uncovered = Its token is under the fog: the players will see it when you uncover it.
scenes-first = First scene
copy-templates = Templates from another table…
copy-templates-title = Bring templates
copy-templates-source = From the table
copy-templates-no-table = You have no other table of this game.
copy-templates-none = That table has no template.
copy-templates-replaces = replaces the one of that name
copy-templates-accept =
    { $count ->
        [0] Bring
        [one] Bring 1 template
       *[other] Bring { $count } templates
    }
copy-templates-done =
    { $count ->
        [one] The template is here, with its portrait and weapons.
       *[other] { $count } templates are here, with their portraits and weapons.
    }
