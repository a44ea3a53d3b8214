"""The graph engine: `ge.es` builds graphs, and `ge.session` runs them."""
