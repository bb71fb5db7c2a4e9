"""Results for people and for scripts: tables, charts, HTML, CSV and JSON."""
