"""Boguraev and Ando (2005), TimeBank-Driven TimeML Analysis."""
