help-house = This table’s value
help-house-note = The boxed values are this table’s own. The GM changes them in its settings.
