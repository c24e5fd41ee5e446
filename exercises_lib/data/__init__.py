"""The data that the labs use. README.md in this folder gives its source and its columns."""

from .rand_hie import RandHIE, load_rand_hie

__all__ = ["RandHIE", "load_rand_hie"]
