"""Where dice come from, and the signatures that let a roll be continued."""
