"""Statistics and checks for any TimeML corpus, after Boguraev and Ando (2005)."""
