"""Concept questions, by topic. problems/concepts.py turns their claims into options."""
