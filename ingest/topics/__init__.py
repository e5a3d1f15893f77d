"""Topics, their labels, and the ABOUT, COVERS and SIMILAR_TOPIC edges that follow from them."""
