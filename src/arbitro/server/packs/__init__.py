"""Players' packs: their revisions, drafts, pictures and links."""
