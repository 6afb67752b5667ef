# Generated from proto/ by `make generate`. Do not edit.
from rulekeeper_client._schema import messages_of

globals().update(messages_of(__name__))
