"""Line-ups, the clock and the end of the match (T15 to T19)."""
