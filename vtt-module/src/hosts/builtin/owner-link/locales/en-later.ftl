owner-link-title = Your link
owner-link-hint = It opens all your tables, and is the same at each start. If someone else may have seen it, replace it.
owner-link-replace = Replace my link
owner-link-confirm = Replace your link? This page takes the new one; everywhere else, the old one stops working at once. Players’ links and GM links do not change.
owner-link-replaced = Your link is replaced. The old one no longer opens anything.
