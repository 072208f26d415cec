floating-move = Move the panel: drag it, or use the arrow keys
floating-resize = Resize the panel: drag this corner, or use the arrow keys
floating-fold = Fold the panel
floating-unfold = Unfold the panel

link-label = Your invitation link
link-hint = Players get theirs from the GM, who creates their own on the bridge’s page, with “GM link”.
link-join = Join the table
link-not-one = This is not an invitation link. One starts with http:// or https://, and ends with # and a code.
link-incomplete = This link’s code, after the #, is missing or damaged. Copy the whole link from the original message.
