"""Frozen dataclasses that pass between the layers, and the rules for their ids."""
