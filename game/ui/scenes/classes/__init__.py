"""The teacher's place: classes, their lists, and the lesson."""
