"""What is said in a fight, in English and French."""
