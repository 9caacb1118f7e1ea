"""What several scenes are built from. Nothing here is a scene, or imports one."""
