"""Turns the .proto files into everything that follows from them."""
