"""What the fights of both Year Zero games share."""
