settings-title = Settings
settings-name = Table name
settings-save = Save the settings
settings-saved = Settings saved.
