"""The stack search that people watch. Begin with stack.py."""
