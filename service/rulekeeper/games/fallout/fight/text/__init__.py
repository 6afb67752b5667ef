"""What Fallout’s fights say, in English and French."""
