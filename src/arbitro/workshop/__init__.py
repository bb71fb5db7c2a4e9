"""Content that users bring: packs, deck lists, spreadsheets, and pages to print."""
