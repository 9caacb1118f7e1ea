"""Phones as hands. The only package that may touch the network, and it only ever listens."""
