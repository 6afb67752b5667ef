"""What Babylon 5 says, in English and French."""
