"""The rules of each game, as pure functions of a request and a table of dice."""
