"""The table companion: the bookkeeping of a match that is played with miniatures."""
