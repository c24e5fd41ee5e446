"""Figures and explorers. Each is one function that draws on a matplotlib Figure."""

from .model import Control, Picture, explorer, picture

__all__ = ["Control", "Picture", "explorer", "picture"]
