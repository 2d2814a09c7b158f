"""New lecture folders. Each kind is made in memory, as `Files`, and then written at once."""
