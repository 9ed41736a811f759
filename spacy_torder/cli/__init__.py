"""The `torder` command."""
