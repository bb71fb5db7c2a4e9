"""Worker processes, for all slow work. Start with `pool.Pool`."""
