"""Where phones join. Importing it loads the server."""
