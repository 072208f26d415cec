"""The zips for GMs: the bridge, and what starts it by a double click."""
