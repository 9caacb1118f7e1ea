"""The window's side of playing with phones. The server is loaded only when somebody asks for it."""
