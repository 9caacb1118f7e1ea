"""Fixed opponents to measure bots against. Each file is also a stand-alone example of a plug-in."""
