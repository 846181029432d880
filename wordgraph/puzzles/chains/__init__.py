"""Word chains: the graph, and the questions asked of it."""
