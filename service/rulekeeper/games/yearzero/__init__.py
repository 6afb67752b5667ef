"""What Fallout and Jurassic truly share: pools of six-sided dice, contests and chases."""
