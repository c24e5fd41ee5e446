"""The pictures. Every Picture in a module here can be shown by its id."""
