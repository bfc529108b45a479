"""The one kind of failure that is shown to users as a message."""


class UserError(Exception):
    """A problem in the user's files or set-up. Its text says what is wrong and how to mend it."""
