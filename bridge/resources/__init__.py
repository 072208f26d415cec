"""The catalogues, style sheets and other files that ship with the bridge, and translation."""
