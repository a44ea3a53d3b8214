class GeError(RuntimeError):
    """A session, or the engine itself, refused a call."""
