"""The networks that score a pair of graphs. Only their own modules import torch."""
