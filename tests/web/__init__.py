"""A package, so that its modules share one browser, which closes before any other test runs."""
