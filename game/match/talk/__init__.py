"""What the computer's characters say, and when. It is given only what an onlooker knows."""
